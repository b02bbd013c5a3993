// What the scripts' JSDoc needs and cannot declare: package.py's files, and Emscripten's runtime.

/** A file of the site, whose name changes with its content. */
interface Part {
    url: string;
    size: number;
    gzipped: boolean;
}

/** site.json. */
interface Site {
    script: string;
    code: Part;
    index: Part;
    core: Part;
}

/** A bundle is the bytes of its files, one after another. */
interface BundleListing extends Part {
    name: string;
    /** It is fetched before the game asks for it. */
    isAhead: boolean;
    /** It is the art of the island that has its name. */
    isArt: boolean;
    files: [name: string, size: number][];
}

interface FileNode {
    contents: Uint8Array | Record<string, FileNode> | null;
    id: number;
    mode: number;
    usedBytes: number;
    timestamp: number;
    stream_ops: { open?(): void };
}

type FileChange = (...parameters: unknown[]) => unknown;

/** Emscripten's file system, which is held in memory. */
interface Files {
    ErrnoError: new (number: number) => Error;
    analyzePath(path: string): { exists: boolean; object: FileNode | null };
    chdir(path: string): void;
    create(path: string, mode: number): FileNode;
    isDir(mode: number): boolean;
    lookupPath(path: string): { node: FileNode };
    mkdir: FileChange;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    rename: FileChange;
    rmdir: FileChange;
    stat(...parameters: unknown[]): { ino: number };
    symlink(target: string, path: string): void;
    unlink: FileChange;
    utime(path: string, read: number, written: number): void;
    writeFile(path: string, bytes: Uint8Array): void;

    /** Ours: it grows whenever a file may have changed. */
    revision: number;
}

interface Program {
    ENV: Record<string, string>;
    FS: Files;
    HEAPU8: Uint8Array;
    SDL2?: { audioContext?: AudioContext };
    _malloc(size: number): number;
    callMain(arguments: string[]): void;
    callPointer(pointer: number, ...values: number[]): number;
    /** Each gives the address of a copy for the game to free, or 0 for nothing. */
    giveBytes(bytes: Uint8Array | null | undefined): number;
    giveText(text: string | undefined): number;

    canvas: HTMLCanvasElement;
    createContext(canvas: HTMLCanvasElement): RenderingContext | null;
    preRun: ((early: Program) => void)[];
    print(line: string): void;
    printErr(line: string): void;
    page: import("./site/page.js").Page;
    reply(bytes: Uint8Array): void;
}

// In view of imports.js.
declare const Module: Program;
declare const HEAP32: Int32Array;
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: object): void;
declare function UTF8ToString(pointer: number): string;
