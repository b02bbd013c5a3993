"""Portraits of the five who carry the story."""
from pixels.masks import move
from pixels.palette import Picture, ramp, table

from .sitting import Face, Sitting, spline

KERCHIEF = "rstu"
WHITE_HAIR = "4788"


def kit(face: Face) -> Picture:
    s = Sitting(face)
    if face.eyes == "wide":  # the bandana's ties stand on end
        s.part("14,22 10,13 4,8 5,15 2,17 8,24", KERCHIEF, 2)
        s.part("14,24 7,24 1,29 6,30 5,34 14,29", "rsst", 2)
    else:
        s.part("14,22 8,17 1,18 5,22 3,24 9,25", KERCHIEF, 2)
        s.part("14,24 7,28 3,38 8,35 9,39 14,30", "rsst", 2)
    s.part("7,68 11,56 24,51 42,51 53,56 57,68", "2ijk", 4)
    s.part(s.cut("28,50 41,50 42,66 29,66"), "2788")
    s.part(s.cut("29,44 39,44 39,52 35,57 29,52"), "CTTT")
    s.part(s.cut("26,49 31,58 29,66 24,59 20,55"), "2jkl", 1)
    s.part(s.cut("42,49 40,58 42,66 46,58 48,54"), "2jkl", 1)
    s.typed("stud", 22, 61)
    s.typed("stud", 47, 61)
    s.typed("K..K .KK. K..K", 34, 59)

    s.part("14,24 30,12 50,18 52,31 46,38 24,44 17,41", "ABBC")
    s.part("22,26 34,17 48,23 50,33 50,40 45,47 37,50 28,47 22,39", s.skin, 2)
    s.part(s.oval(19, 36, 3, 4), s.skin, 1)
    s.typed("TC T. TT", 18, 34)
    s.typed("earring", 17, 40)
    s.part(s.cut("21,25 36,14 50,14 56,18 52,19 55,25 49,21 47,24 43,20 38,24 37,20 30,25 29,23 "
                 "24,28 23,35"), "ABCD", 1, 2)
    s.part("12,27 13,15 22,5 35,3 45,7 49,13 40,15 28,20 19,27", KERCHIEF)
    s.ink("15,24 26,16 38,12 46,11", "s")
    s.ink("16,18 21,13 27,10", "s")
    s.ink("24,7 29,5 35,5", "u", 2)
    s.part(s.oval(13, 24, 3), KERCHIEF, 2)

    s.eyes("kit", 27, 42, 31, "B")
    s.typed(".T .TT CT.", 39, 36)
    s.typed("u.u.. .u.u.", 25, 39)
    s.typed("u.u", 46, 39)
    s.mouth(37, 41)
    s.mark(54, 29)
    return s.finished()


def _beak(s: Sitting, gape: int) -> None:
    corner = {"frown": 3, "wobble": 2, "grin": -3, "smirk": -2}.get(s.face.mouth, 0)
    if gape:
        s.put(s.cut(f"35,32 57,32 53,{33 + gape} 38,{33 + gape * 2 // 3}"), "r")
        s.put(s.oval(45, 32 + gape * 2 // 3, 5, 1), "t")
    s.part(f"35,{33 + gape // 4} 44,{33 + gape * 2 // 3} 56,{33 + gape} 53,{37 + gape} "
           f"43,{37 + gape * 2 // 3} 37,{37 + gape // 3}", "Cxyy", 2)
    s.put(s.oval(51, 35 + gape, 2, 1), "t")
    s.part("34,33 39,26 48,24 57,26 61,31 60,36 56,32 46,32", "Cxyz", 2)
    s.ink("46,27 49,27", "C")
    s.ink(f"35,34 32,{34 + corner // 2} 30,{34 + corner}", "3")


def biscuit(face: Face) -> Picture:
    s = Sitting(face)
    crests = {"wide": ("20,19 6,10 14,9 24,14", "23,15 13,2 21,4 29,13", "29,13 28,0 33,4 36,13"),
              "half": ("20,21 8,21 14,16 24,14", "23,16 11,12 20,10 29,13",
                       "28,14 20,7 28,8 34,13")}
    usual = ("20,19 9,15 15,13 24,14", "23,15 13,7 21,8 29,13", "28,13 23,4 29,6 34,13")
    for feather in crests.get(face.brows, usual):
        s.part(s.cut(feather), WHITE_HAIR, 1)
    s.part("8,68 13,52 17,40 16,25 22,14 33,11 43,16 46,28 44,42 48,54 48,68", "3788", 5)
    s.part("2,68 5,57 14,52 22,57 24,68", "2567")
    s.ink("9,59 11,63", "4")
    s.ink("15,58 17,63", "4")
    s.part("46,68 46,55 51,57 55,68", "2556", 2)
    s.part("15,45 28,48 45,46 45,50 34,54 16,50", KERCHIEF, 2, 3)
    s.part(s.cut("31,52 40,52 38,61"), "rstt", 1)
    s.part(s.oval(35, 52, 2), KERCHIEF, 1)
    s.ink("28,58 29,60 31,58", "6")
    s.ink("20,36 22,38 24,37", "6")

    is_agape = face.mouth in ("grin", "gape", "frown")
    _beak(s, {(False, False): 0, (False, True): 7, (True, False): 8, (True, True): 3}
          [is_agape, face.speaks])
    s.typed(f"gull_{face.eyes}", 23, 20)
    s.typed(".... .000 00.." if face.eyes in ("shut", "happy") else "..00 000. 0z0. 0y0.", 41, 19)
    s.mark(48, 11)
    return s.finished()


def _starch_hat(s: Sitting, is_wet: bool) -> None:
    if is_wet:
        s.part("19,12 11,9 4,15 2,30 5,26 7,32 10,22 16,16", "rrss", 2)
        s.part("20,15 24,8 31,7 35,9 44,6 49,15", "0123")
        s.braid(s.part("7,24 14,15 28,13 39,17 49,14 59,23 55,27 48,21 39,24 26,20 14,24",
                       "0112", 2, 3))
    else:
        s.part("19,12 12,4 4,5 1,13 5,11 6,16 10,11 16,16", KERCHIEF, 2)
        s.part("20,13 24,4 35,1 45,4 49,13", "0234")
        s.braid(s.part("6,9 16,11 28,11 39,16 48,10 60,7 56,16 48,20 39,23 26,20 14,19",
                       "0123", 2, 3))
    s.typed("button", 20, 14 + 2 * is_wet)


def starch(face: Face) -> Picture:
    s = Sitting(face, "BJTT")
    s.part("17,26 11,38 8,50 14,47 22,40", "0123", 2)
    s.part("3,68 8,56 24,51 44,51 57,56 61,68", "Arst", 4)
    s.part(s.cut("13,56 18,54 40,66 30,66"), "r788", 1)
    s.epaulette(9, 55)
    s.epaulette(56, 55)
    s.part(s.cut("25,44 43,44 44,54 35,57 24,53"), "0122")
    s.ink("24,53 35,56 44,53", "y")

    s.part("17,22 34,16 49,22 48,34 22,40 17,34", "0123")
    s.part("23,24 35,18 47,23 48,33 47,42 42,50 35,51 27,46 23,37", s.skin, 2)
    s.part(s.oval(21, 34, 2, 3), s.skin, 1)
    s.part(s.cut("20,21 35,19 29,23 25,25 24,35 22,31"), "0123", 1)
    s.ink("22,27 25,23 29,21", "7")
    _starch_hat(s, face.mark == "wet")

    s.eyes("starch", 26, 40, 30, "0")
    s.ink("38,34 40,39", "J")
    s.typed("B..B .JJ.", 37, 40)
    s.typed("S S S", 37, 36)
    s.ink("27,36 29,42", "S")
    s.typed("J.J ... .J.J", 26, 38)
    s.mouth(37, 43)
    s.mark(52, 26)
    if face.mark == "wet":
        s.drench("4,38 57,32 52,43 39,54 16,30")
    return s.finished()


def _drought_mouth(s: Sitting) -> None:
    is_glad = s.face.mouth in ("grin", "laugh")
    drop = {"grin": 0, "laugh": 3, "grit": 0, "gape": 2}.get(s.face.mouth, -2)
    drop += (-2 if drop > 0 else 3) * s.face.speaks
    lips = s.blob(f"27,43 36,44 46,43 43,{49 + drop} 36,{51 + drop} 30,{48 + drop}" if is_glad else
                  f"30,{49 + drop} 33,44 41,44 45,{49 + drop} 37,{49 + drop}")
    s.put(lips, "A")
    s.put(lips & (s.y > 49) & ~move(lips, 0, -3), "t")
    if s.face.mouth in ("grin", "laugh", "grit"):
        s.put(lips & (s.y < 48), ramp("87", s.x % 3 == 0))
        s.typed("yy yx", 39, 46)

    tip = {"grin": 0, "laugh": -2, "grit": 4, "gape": 8, "wobble": 14}[s.face.mouth] - s.face.speaks
    sag = max(tip, 0) // 3
    s.part(f"37,38 30,37 24,{40 + sag} {19 + sag},{37 + tip} {21 + sag},{43 + tip // 2} "
           f"29,{44 + sag // 2} 37,42", WHITE_HAIR, 2)
    s.part(f"39,38 46,38 52,{39 + sag} {57 - sag},{35 + tip} {56 - sag},{42 + tip // 2} "
           f"47,{44 + sag // 2} 39,42", WHITE_HAIR, 2)


def _monocle(s: Sitting) -> None:
    """It pops out when he is shocked."""
    has_popped = s.face.eyes == "wide"
    x, y = (56, 46) if has_popped else (44, 30)
    if has_popped:
        s.eye("drought", "far", 42, 29)
    else:
        s.put(s.line(*spline("49,33 53,42 51,50 47,56", False)), ramp("xz", s.y % 2))
    s.part(s.oval(x, y, 5), "Cxyz", 2)
    s.put(s.oval(x, y, 3), "l")
    s.typed("8 8", x - 2, y - 2)
    if s.face.eyes in ("happy", "shut"):
        s.typed(".000. 0...0" if s.face.eyes == "happy" else "0...0 .000.", x - 2, y)
    elif not has_popped:
        s.typed(".00 800 k00 .kk", x - 1, y - 2)


def drought(face: Face) -> Picture:
    s = Sitting(face, "Btuu" if face.mark == "vein" else "BTSS")
    is_wet = face.mark == "wet"
    s.part("0,68 5,55 22,49 44,49 59,55 63,68", "1VWX", 4)
    s.part(s.cut("27,50 45,50 48,66 27,66"), "DFGG")
    s.ink("26,52 26,64", "y", 2)
    s.part(s.cut("17,52 22,51 43,66 35,66"), "rstt", 1)
    s.epaulette(7, 54)
    s.epaulette(57, 54)
    s.part(s.oval(36, 55, 6, 4), "5788", 2)

    for y in (28, 35):
        s.part(s.oval(51, y, 4, 3), "4678", 2)
    s.part("19,24 34,17 49,23 51,35 51,45 44,52 34,54 24,51 18,42", s.skin)
    for y in (41, 34, 27):
        s.part(s.oval(15, y + is_wet * (y - 25) // 3, *((4, 4) if is_wet else (6, 3))),
               "4677" if is_wet else WHITE_HAIR, 2)
        s.typed("66 .6", 13, y)
    for x, y in ((18, 9), (24, 5), (31, 4), (38, 4), (44, 7)):
        s.part(s.oval(x, y + 3 * is_wet, 4, 3), "4677" if is_wet else "5788", 2)
    brim = 22 + 7 * is_wet
    s.braid(s.part(f"1,{brim} 10,17 19,9 32,5 44,9 53,17 62,{brim} 58,{brim + 2} 46,21 32,20 18,22 "
                   f"6,{brim + 3}", "0233", 3, 3))
    s.ink("20,15 26,11 32,10", "4")
    s.part(s.oval(38, 14, 3), "rstt", 1)
    s.typed("stud", 37, 13)

    s.eye("drought", "near", 24, 30)
    brows = {"cocked": "22,23 28,24 35,28 27,26", "cross": "22,23 29,25 36,31 27,28",
             "raised": "22,27 28,23 35,25 28,25", "worried": "22,29 28,25 35,23 29,27"}
    s.part(s.cut(brows[face.brows]), "2788", 1)
    _drought_mouth(s)
    _monocle(s)
    s.part(s.oval(38, 36, 4, 3), "rstt" if face.mark == "vein" else "rtuu", 2)
    s.typed("SS S.", 36, 34)
    s.mark(53, 2)
    if is_wet:
        s.drench("2,37 60,37 38,45 14,55")
    return s.finished()


def tolly(face: Face) -> Picture:
    s = Sitting(face, "ACDD")
    s.part("7,68 12,56 24,50 44,50 54,56 58,68", "abcd", 4)
    for x in range(14, 56, 6):
        s.typed(".G. GyG .G.", x, 57 + 4 * (abs(x - 34) < 12))
    s.part(s.cut("28,46 41,46 40,54 34,59 28,54"), "ACCD")
    for x in range(26, 43, 3):
        s.typed("8G GF", x, 57 - (x - 34) ** 2 // 14)
    for x, y in ((16, 30), (15, 36), (52, 30), (52, 35)):
        s.part(s.oval(x, y, 4), "4678", 2)
    s.part("20,26 34,18 48,25 50,36 47,45 40,51 32,51 24,46 19,37", s.skin, 2)
    s.part("19,30 21,23 33,20 28,23 23,26", "4678", 1)
    s.part("39,20 47,22 50,29 45,24", "4678", 1)
    s.typed("earring", 16, 41)
    s.typed("earring", 49, 41)

    s.part("18,17 22,6 33,3 43,6 48,16", "CEFG", 4)
    s.part("18,15 33,12 47,14 48,18 18,19", "acde", 1)
    hat = s.part("1,26 9,19 22,17 36,16 52,17 62,23 56,25 44,21 30,21 16,24 7,28", "CEFG", 1)
    s.swap(move(hat, 0, 4) & ~hat, table("D>C"))
    s.swap((s.y < 28) & ((s.x + s.y * 2) % 6 < 2) & (s.y % 2 == 0), table("F>E"))
    for dx, dy in ((0, -3), (3, -1), (2, 3), (-2, 3), (-3, -1)):
        s.part(s.oval(17 + dx, 15 + dy, 2), "WXYY", 1)
    s.typed(".y. yzy .x.", 16, 14)

    s.eyes("tolly", 24, 39, 32, "8", "A")
    s.typed("C .. C .. C", 22, 32)
    s.put(s.oval(25, 39, 2, 1) | s.oval(46, 38, 1, 1), "Z")
    s.typed("..EE.. .EEED. .EEDDC C.DDCC .BCCB.", 33, 35)
    s.typed(".C............C C..............C C..............C", 28, 40)
    s.mouth(36, 42)
    return s.finished()
