// The canvas: its size on the page, and fullscreen.
export class Screen {
    #canvas;
    #stretched = "";
    #isWanted = false; // fullscreen
    #awaitsGesture = false;

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.#canvas = canvas;
        canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        // SDL takes the click, so inside another site's frame the keys would not follow it.
        canvas.addEventListener("pointerdown", () => window.focus());
        // The browser keeps the Esc that leaves fullscreen, and the player meant it to pause.
        document.addEventListener("fullscreenchange", () => {
            if (this.#isWanted && !this.isFullscreen()) {
                ["blur", "focus"].forEach((type) => dispatchEvent(new Event(type)));
            }
        });
        for (const type of ["keydown", "pointerup"]) {
            addEventListener(type, () => this.#awaitsGesture && this.setFullscreen(true), true);
        }
    }

    /** In real pixels. @returns {[number, number]} */
    room() {
        const ratio = devicePixelRatio;
        return [Math.round(innerWidth * ratio), Math.round(innerHeight * ratio)];
    }

    /** In real pixels. @param {number} width @param {number} height */
    stretch(width, height) {
        const ratio = devicePixelRatio;
        const smoothing = width < this.#canvas.width ? "image-rendering: auto" : "";
        const style = `width: ${width / ratio}px; height: ${height / ratio}px; ${smoothing}`;
        if (style !== this.#stretched) {
            this.#canvas.style.cssText = this.#stretched = style;
        }
    }

    isFullscreen() {
        return Boolean(document.fullscreenElement);
    }

    /**
     * A browser grants it only just after a press, so a refusal waits for one.
     * @param {boolean} wanted
     */
    setFullscreen(wanted) {
        this.#isWanted = wanted;
        this.#awaitsGesture = false;
        if (wanted && document.fullscreenEnabled) {
            document.documentElement.requestFullscreen().catch(() => (this.#awaitsGesture = true));
        } else if (this.isFullscreen()) {
            void document.exitFullscreen();
        }
    }
}
