"""Muscles, bones, conditions and slang, by the record's areas."""

import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from training_coach.models import Area, Side

_NAMES: dict[Area, str] = {
    "head": "head, headache, headachy, migraine, skull, temple, jaw, forehead, nose, face, tooth, "
    "teeth, toothache, ear, earache, eye, noggin, tmj",
    "neck": "neck, cervical, whiplash, sternocleidomastoid, scm, levator",
    "shoulder": "shoulder, delt, deltoid, rotator, cuff, ac joint, labrum, collarbone, "
    "collar bone, clavicle, supraspinatus, infraspinatus, subscap, subscapularis, teres, shldr, "
    "acromion",
    "arm": "arm, bicep, tricep, forearm, brachialis, brachioradialis, humerus, tris, bis, guns, "
    "armpit",
    "elbow": "elbow, epicondylitis, epicondyle, olecranon, funny bone",
    "wrist": "wrist, carpal, tfcc, scaphoid, quervain",
    "hand": "hand, finger, thumb, palm, knuckle, pinky, pinkie, pulley, callus, fingertip, "
    "metacarpal",
    "chest": "chest, pec, pectoral, pectoralis, rib, ribcage, sternum, breastbone, intercostal, "
    "costochondritis, serratus",
    "back": "back, spine, backache, mid back, middle back",
    "upper_back": "upper back, trap, trapezius, rhomboid, lat, latissimus, scapula, scap, "
    "shoulder blade, thoracic, thoracic spine, t spine, upper spine",
    "lower_back": "lower back, low back, lowerback, lower right back, lower left back, sij, "
    "lumbar, erector, spinal erector, si joint, si, "
    "sacrum, sacroiliac, ql, quadratus, sciatica, sciatic, disc, tailbone, coccyx, lumbago, "
    "lower spine, small of my back, base of my spine",
    "abdomen": "abdomen, ab, abdominal, stomach, belly, tummy, gut, core, oblique, stitch, hernia, "
    "side stitch, side cramp, period cramp, period pain, side strain, stomachache",
    "hip": "hip, hip flexor, psoas, iliopsoas, tfl, pelvis, trochanter, iliac, abductor",
    "groin": "groin, adductor, inner thigh, pubis, pubic, pubalgia, crotch",
    "glute": "glute, gluteus, gluteal, butt, buttock, bum, arse, ass, piriformis, backside, booty, "
    "sit bone, seat bone",
    "quad": "quad, quadricep, thigh, vmo, vastus, rectus femoris, rec fem, femur",
    "hamstring": "hamstring, hammy, hammie, ham, hammstring, biceps femoris, back of my thigh, "
    "back of the thigh, back of thigh, backs of my thigh, back of my leg, backs of my leg, "
    "back of my left leg, back of my right leg, back of my left thigh, back of my right thigh, "
    "semitendinosus, semimembranosus, ischial",
    "knee": "knee, kneecap, patella, patellar, patellofemoral, pfps, meniscus, acl, mcl, lcl, pcl, "
    "it band, itb, itbs, iliotibial, osgood, popliteus, pes anserine, fat pad, "
    "chondromalacia, knee cap",
    "shin": "shin, shinsplint, tibia, tibial, tibialis, tib ant, mtss, fibula",
    "calf": "calf, calves, calve, soleus, gastroc, gastrocnemius, lower leg",
    "achilles": "achilles, achille, achillies, achillis, heel cord",
    "ankle": "ankle, peroneal, post tib, posterior tibial, posterior tib, malleolus, atfl, talus",
    "foot": "foot, feet, heel, toe, toenail, arch, plantar, pf, fasciitis, metatarsal, met, "
    "bunion, sesamoid, neuroma, navicular, forefoot, midfoot, instep, sole, cuboid, blister",
    "legs": "leg, pins, lower body, wheels",
    "whole_body": "whole body, full body, body, all over, everywhere, everything, head to toe",
}
_AREAS = {name: area for area, names in _NAMES.items() for name in names.split(", ")}
# These lose to any other name in the same phrase: "back of my knee", "blister on my hand".
_VAGUE = {"back", "leg", "body", "blister", "head", "face", "all over", "everywhere", "everything"}
# These are places when the model points at them, but mostly something else in running text.
_OTHER_SENSES = {"back", "met", "si", "core", "face", "pins", "wheels", "ass", "arse", "sole"}
_OTHER_SENSES |= {"everything", "everywhere", "all over", "body", "head", "hand", "lat", "ham"}


def _any_name(names: set[str]) -> str:
    longest_first = "|".join(sorted(names, key=lambda name: (-len(name), name)))
    return rf"(?<![a-z])({longest_first.replace(' ', '[ -]')})(?:e?s)?(?![a-z])"


ANY_BODY_WORD = re.compile(_any_name(set(_AREAS)), re.IGNORECASE)
BODY_WORD = re.compile(
    _any_name(set(_AREAS) - _OTHER_SENSES) + r"|(?<=my )(?:back|head|hands?|face)\b", re.IGNORECASE
)
_SIDE = re.compile(
    r"(?<![\w'])(?:(?P<both>both|bilateral|l ?[+&/] ?r|left and right|right and left)"
    r"|(?P<left>left|lft|lefft|lt|l)|(?P<right>right|rigth|rihgt|rght|rite|rt|r))(?![\w'])"
    r"(?! (?:in|on|at|under|behind|above|below|now|after|through)\b)",
    re.IGNORECASE,
)


@lru_cache(maxsize=256)
def find_area(words: str) -> Area | None:
    names = _names(words)
    if not names or set(names) <= _VAGUE:
        names = _names(re.sub(r"[a-z]{3,}", _respelled, words.lower())) or names
    best = min(names, key=lambda name: name in _VAGUE, default=None)
    return _AREAS[best] if best else None


def find_side(words: str) -> Side | None:
    sides: tuple[Side, ...] = ("both", "left", "right")
    found = _SIDE.search(words)
    return next(side for side in sides if found[side]) if found else None


def _names(words: str) -> list[str]:
    return [name[1].lower().replace("-", " ") for name in ANY_BODY_WORD.finditer(words)]


_SPELLINGS = sorted(
    {word for name in _AREAS for word in name.split() if len(word) > 3} | {"lower", "upper"}
)
_NOT_TYPOS = {"sore", "ache", "pain", "tight", "right", "left", "feel", "hard", "hurt", "both"}
_NOT_TYPOS |= {"dead", "some", "side", "near", "last", "like", "bad", "and", "the", "half", "than"}
_NOT_TYPOS |= {"black", "heat", "skin", "food", "hear", "shine", "shift"}
_SOUNDS_LIKE = {"heal": "heel", "nee": "knee", "rist": "wrist"}


def _respelled(word: re.Match[str]) -> str:
    if word[0] in _NOT_TYPOS:
        return word[0]
    if heard := _SOUNDS_LIKE.get(word[0].removesuffix("s")):
        return heard
    slips = 2 if len(word[0]) > 7 else 1
    for spelling in (word[0], word[0].removesuffix("s")):
        close = process.extract(spelling, _SPELLINGS, scorer=OSA.distance, score_cutoff=slips)
        if known := next((name for name, _, _ in close if name[0] == spelling[0]), None):
            return known
    return word[0]
