from toolkit.lessons.screen.starters import starter_parts
from toolkit.scene.wire import encode


def test_each_sentence_of_a_questions_own_starter_gets_a_button():
    own = "I count … because …. I would say, “…” Before sharing it, I would look up …"
    assert encode(starter_parts("box", own))[1]["phrases"][:4] == [
        "I count",
        "I would say, “",
        "Before sharing it, I would look up",
        "I think that",
    ]
