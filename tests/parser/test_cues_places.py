import pytest

from training_coach.parser.cues.places import find, is_plausible, possible_tags
from training_coach.parser.facts import Fact


def marks(text):
    return "; ".join(
        " ".join(f"{part.tag} {part.quote}" for part in [fact, *fact.details])
        for fact in find(text)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("left knee hurts", "pain left knee"),
        ("wrist is sore", "pain wrist"),
        ("quads are sore", "sore quads"),
        ("hips are stiff", "sore hips"),
        ("quads, glutes and calves all tight", "sore quads; sore glutes; sore calves"),
        ("sore quads, knee aches", "sore quads; pain knee"),
        ("Sore: lats, triceps", "sore lats; sore triceps"),
        ("Pain: none", "painless Pain: none"),
        ("no niggles, no DOMS", "painless no niggles; loose no DOMS"),
        ("stiff all over", "sore stiff all over"),
        ("shin aches, the left one", "pain shin side left"),
        ("Heel hurts. About 4/10 on stairs.", "pain Heel score 4/10"),
        ("elbow twinged, energy 7/10", "pain elbow"),
        ("ankle pain was 6/10, now 3/10", "pain ankle score 3/10"),
        ("left hip hurts, sorry, right", "pain left hip side right"),
        ("elbow barking on heavy bench", "pain elbow"),
        ("achilles is being a muppet", "pain achilles"),
        ("shoulder fine on bench but hurt on dips", "pain shoulder"),
        ("my sholder hurts", "pain sholder"),
        ("woke with a headache", "pain headache"),
        ("knee is fine now", "resolved knee"),
        ("no shoulder pain", "resolved shoulder"),
        ("groin doesn't hurt any more", "resolved groin"),
        ("back is stiff", "sore back"),
        ("slight back pain", "pain back"),
        ("something in my right pec off the chest", "pain right pec"),
        ("felt it in my hamstring on the fifth", "pain hamstring"),
        ("didn't feel anything in the achilles", "resolved achilles"),
        ("no issues with the calf", "resolved calf"),
        ("the descent did a number on my knees", "pain knees"),
        ("squats destroyed my quads", "sore quads"),
        ("scraped up my elbow pretty good", "pain elbow"),
        ("iced the ankle after", "pain ankle"),
        ("bloody achilles", "pain achilles"),
        ("hips really don't agree with sumo", "pain hips"),
        ("left soleus being a little shit", "pain left soleus"),
        ("About the heel. It still hurts first thing.", "pain heel"),
        ("Knee was fine on squats. On lunges it hurt.", "pain Knee"),
        ("no elbow pain on bench but dips lit it up", "pain elbow"),
        ("Knees didn't bother me. Wrist did though.", "resolved Knees; pain Wrist"),
        ("shoulder doesn't hurt as much", "pain shoulder"),
        ("the quad just above my knee hurts", "pain quad"),
        ("sore from Monday, mostly glutes", "sore glutes"),
        ("shin splints again, mostly the right", "pain shin splints side right"),
        ("She says it's patellar tendonitis", "pain patellar"),
        ("low back started talking to me at number 6", "pain low back"),
    ],
)
def test_reads(text, expected):
    assert marks(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "leg press and calf raises were painfully dull",
        "back squat felt heavy",
        "knees caving on the last rep",
        "came back tired",
        "ran to clear my head",
        "my wife's knee hurts",
        "if my knee hurts I'll stop",
        "tore my ACL in 2019",
        "traffic was a pain in the neck",
        "I'll be sore tomorrow",
        "chest feels tight",
        "left foot is numb",
        "no chest pain",
        "legs feel great",
        "shoulders were strong today",
        "keep the upper back tight",
        "elbows were flaring",
        "right foot moved on the jerk",
        "paused just below the knee",
        "really felt these in my glutes",
        "felt a good stretch in my right hamstring",
        "Focused on keeping my back flat. That last set hurt.",
    ],
)
def test_says_nothing(text):
    assert marks(text) == ""


@pytest.mark.parametrize(
    ("text", "tag", "quote", "expected"),
    [
        ("lovely sunrise today", "pain", "sunrise", False),
        ("knee is fine", "pain", "knee", False),
        ("leg press 3x10", "sore", "leg", False),
        ("calf has a gremlin living there", "pain", "calf", True),
        ("calf felt good until the gremlin woke", "pain", "calf", True),
    ],
)
def test_checks_the_model(text, tag, quote, expected):
    start = text.index(quote)
    assert is_plausible(text, Fact(tag, quote, start, start + len(quote))) is expected


def test_offers_no_place_where_none_is_named():
    assert possible_tags("slept 7h") == set()
