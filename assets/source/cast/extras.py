"""Portraits of the islanders, and of the watch's rank and file."""
from pixels.masks import rim
from pixels.palette import Picture, ramp, table

from .sitting import Face, Sitting

GINGER = "BRUZ"


def baker(face: Face) -> Picture:
    s = Sitting(face)
    s.part("0,68 3,55 18,49 48,49 61,55 64,68", "2ijk", 4)
    s.swap((s.y > 48) & (s.y % 4 < 2), table("ijk>788"))
    s.part(s.cut("19,52 23,52 24,58 45,58 46,52 50,52 52,70 17,70"), "IMLL", 2)
    s.part(s.oval(53, 35, 2, 3), s.skin, 1)
    s.part("19,24 35,18 49,24 52,36 54,47 46,55 34,57 22,54 16,45", s.skin)
    s.ink("29,54 35,55 42,53", "T")
    s.part(s.cut("13,24 17,22 24,22 21,27 21,33 23,39 19,36 17,29 12,29"), GINGER, 1)
    s.part(s.oval(15, 35, 3, 4), s.skin, 1)
    s.typed("TC T. TT", 14, 33)

    s.part("17,17 6,17 3,9 11,3 20,4 28,0 38,2 46,1 54,7 51,16", "PN88", 4)
    for crease in ("17,14 14,8", "27,13 25,6", "39,12 40,6"):
        s.ink(crease, "N")
    s.part("16,16 33,13 51,15 51,21 33,20 17,23", "PN88", 2, 2)

    s.eyes("heavy", 26, 42, 30, "U")
    s.put(s.oval(26, 38, 3, 1) | s.oval(48, 37, 2, 1), "=")
    s.typed("..888 8888. .88..", 19, 45)
    s.mouth(38, 46)
    droop = -5 if face.mouth == "laugh" else 0
    s.part(f"38,40 31,40 27,{44 + droop // 2} 26,{50 + droop} 31,45 38,43", GINGER, 1)
    s.part(f"39,40 46,40 50,{44 + droop // 2} 50,{50 + droop} 46,45 39,43", GINGER, 1)
    s.part(s.oval(38, 37, 4, 3), "CT=S", 1)
    s.typed("88", 36, 35)
    return s.finished()


def fiddler(face: Face) -> Picture:
    s = Sitting(face, "ADEE")
    s.part("14,22 11,34 12,46 18,49 24,42 24,24", "0123", 2)
    for y in range(28, 48, 4):
        s.ink(f"13,{y} 17,{y + 2}", "0")
    s.typed("stud", 14, 48)
    s.part("8,68 13,57 25,53 41,53 51,57 55,68", "1VWX", 4)
    s.part(s.cut("27,53 40,53 38,68 30,68"), "3788", 2)
    s.part(s.cut("29,44 38,44 38,55 34,60 29,55"), "ACDD", 1)

    s.part("21,22 33,15 45,21 47,32 46,42 41,51 35,52 27,46 21,36", s.skin, 2)
    s.part(s.cut("36,51 41,50 40,56"), "0122", 1)
    s.part(s.oval(20, 35, 2, 3), s.skin, 1)
    s.typed("earring", 18, 38)
    s.part("16,10 9,5 5,9 9,11 6,16 15,16", "Cxyz", 2)
    s.part("15,26 15,13 23,5 35,4 44,9 47,20 37,19 26,22", "Cxyz", 3, 2)
    for fold in ("17,22 28,15 44,14", "18,15 27,10 38,8"):
        s.ink(fold, "x")

    s.eyes("lashed", 25, 39, 30, "A")
    s.typed("..D ..D F.D F.DD .FDD C..C .CC.", 35, 33)
    s.mouth(37, 42)

    body = s.oval(51, 54, 8, 5) | s.oval(50, 62, 6, 4) | s.oval(49, 68, 10, 5)
    s.part(body, "ARUZ", 2)
    s.typed(".A A. A. .A", 45, 59)
    s.typed("A. .A .A A.", 54, 60)
    for x, y in ((52, 36), (59, 35), (58, 39)):
        s.part(s.oval(x, y, 1), "0EFG", 1)
    s.part(s.cut("55,32 57,32 52,62 49,62"), "0122", 1)
    s.ink("56,34 50,63", "7")
    s.part(s.oval(57, 29, 3), "ARUZ", 1)
    s.typed("AAA. ...A .A.A .AA.", 55, 27)
    s.typed("..88 ..8.8 ..8 888 888", 52, 10 - face.speaks)
    return s.finished()


def trader(face: Face) -> Picture:
    s = Sitting(face, "BJKK")
    s.part("3,68 8,56 23,50 45,50 57,56 61,68", "BRUZ", 4)
    s.part(s.cut("26,46 43,46 45,54 35,66 24,54"), "BJKK")
    for x in range(24, 46, 3):
        s.typed("ed dc" if x % 2 else "stud", x, 61 - (x - 34) ** 2 // 12)
    s.part("16,26 34,18 51,26 52,40 47,46 19,47 14,38", "0123")
    s.part("21,26 34,18 48,25 50,36 48,45 41,51 33,52 24,47 20,38", s.skin, 2)
    for x in (17, 51):
        s.put(s.ring(x, 45, 4), ramp("xyz", 2 - (s.y > 43) - (s.y > 47)))

    s.part("11,20 14,9 25,3 39,3 51,9 54,19 47,23 36,19 18,27", "mnop", 4, 2)
    for fold in ("14,20 26,15 37,16", "16,12 27,9 37,14", "52,18 45,14 39,15", "47,9 40,13"):
        s.ink(fold, "m")
    s.part("39,13 43,4 51,0 59,3 53,5 47,9", "WXYY", 1)
    s.part(s.oval(38, 16, 3), "Cxyz", 1)
    s.typed("ut ts", 37, 15)

    s.eyes("lashed", 24, 41, 31, "0")
    s.typed("..J ..J G.JJ .GJJ B..B .JJ.", 35, 34)
    s.typed("B", 27, 42)
    s.mouth(37, 42)
    s.swap(s.box(39, 42, 2, 6), table("8>y"))
    return s.finished()


def tailor(face: Face) -> Picture:
    s = Sitting(face, "BKSS")
    s.part("10,68 15,57 26,52 41,52 51,57 55,68", "0HIJ", 4)
    s.part(s.cut("29,44 38,44 38,54 29,54"), "BKKK")
    s.part(s.cut("27,50 34,55 40,50 39,68 29,68"), "3788", 2)
    s.part(s.cut("29,54 34,56 39,54 39,60 34,58 29,60"), "abde", 1)
    for strip in ("23,51 26,51 25,68 22,68", "41,51 44,51 47,62 44,63"):
        s.put(rim(s.part(s.cut(strip), "Cyyy", 1), 2, 0) & (s.y % 3 == 0), "A")

    s.part(s.cut("48,20 56,17 53,22 58,24 52,27 54,31 47,31"), "4678", 1)
    s.part("19,18 25,7 36,5 46,11 49,24 47,37 42,49 35,51 27,44 20,32", s.skin)
    s.ink("26,12 29,9 33,8", "8", 2)
    s.ink("30,17 36,16 42,17", "K")
    s.part(s.cut("22,19 13,14 15,20 8,21 14,25 10,30 18,31 22,29"), "4678", 1)
    s.part(s.oval(19, 33, 2, 4), s.skin, 1)

    for x in (29, 44):
        s.put(s.oval(x, 29, 5), "h")
    s.eyes("round", 25, 42, 27, "5")
    s.put(s.ring(29, 29, 5) | s.ring(44, 29, 5) | s.line((34, 28), (39, 28)), "x")
    s.ink("20,29 24,28", "x")
    s.mouth(36, 42)
    s.put(s.cut("37,31 46,39 37,39"), "S")
    s.ink("38,32 46,39 41,40 37,39", "B")
    s.ink("38,38 43,39", "K")
    for x, y, head in ((49, 44, "t"), (48, 49, "d")):
        s.ink(f"41,45 {x},{y}", "6")
        s.put(s.oval(x, y, 1), head)
    return s.finished()


def nipper(face: Face) -> Picture:
    s = Sitting(face, "ACDD")
    s.part("17,70 21,60 30,57 41,57 49,60 53,70", "Cxyz", 3)
    s.part(s.cut("27,57 35,60 44,57 42,63 35,61 29,63"), "4788", 1)
    for x, y in ((13, 19), (53, 17)):
        for dx, dy in ((-4, -3), (2, -5), (5, 0), (-5, 3), (1, 4), (0, 0)):
            s.part(s.oval(x + dx, y + dy, 4), "0123", 1)
    s.part("16,34 19,22 34,16 48,21 52,34 47,44 20,44", "0123")
    s.part(s.oval(20, 24, 2, 3), "rstu", 1)
    s.part(s.oval(47, 22, 2, 3), "rstu", 1)
    s.part(s.oval(17, 43, 3), s.skin, 1)
    s.part("20,36 25,28 35,25 46,28 50,36 52,46 46,55 36,58 25,55 19,46", s.skin, 2)
    s.ink("35,17 35,24", "0")
    s.ink("28,29 32,28", "E")

    s.eyes("child", 24, 41, 36, "A")
    s.put(s.oval(25, 46, 2, 1) | s.oval(48, 45, 1, 1), "Z")
    s.typed(".GGFFGG GGGFFGF .FF..F. ..CCC..", 33, 42)
    s.mouth(37, 48)
    return s.finished()


def guard(face: Face) -> Picture:
    s = Sitting(face)
    s.part("2,68 7,56 22,50 46,50 58,56 62,68", "rstu", 4)
    s.part(s.cut("47,53 52,55 32,68 23,68"), "r677", 1)
    s.part(s.cut("16,55 21,53 46,68 37,68"), "r788", 1)
    s.typed("button", 34, 61)
    s.part(s.oval(51, 31, 3, 4), "4678", 1)
    s.part("20,24 34,18 48,24 50,36 51,47 44,54 32,55 22,50 19,38", s.skin)
    s.swap((s.y > 42 + abs(s.x - 37) // -5) & (s.y < 57) & (s.x > 23), table("ST>KJ"))
    for y in (36, 29):
        s.part(s.oval(16, y, 5, 3), "4788", 2)

    s.part("13,11 12,3 18,0 23,4 21,12", "rstu", 2)
    s.part("19,15 23,7 35,4 46,7 50,15", "0234")
    s.braid(s.part("5,12 16,14 28,14 39,18 49,13 61,11 57,20 48,23 39,25 26,23 13,22",
                   "0233", 2, 3))

    s.eyes("heavy", 25, 42, 31, "B")
    s.mouth(38, 46)
    s.part("39,41 31,41 27,46 34,45 39,44 45,45 50,46 47,41", "ABCD", 1)
    s.part("37,34 40,34 41,37 44,39 42,41 36,41 35,38", "CTuS", 1)
    s.mark(55, 27)
    return s.finished()
