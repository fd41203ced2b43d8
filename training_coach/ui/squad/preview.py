"""What an import would add and the questions that it needs answered, or what it has added."""

from markupsafe import Markup

from training_coach.importers import athlete_key
from training_coach.squad.importing import count_new
from training_coach.squad.importing.pending_import import all_days
from training_coach.ui.live.view import fill
from training_coach.ui.live.visitors import Visitor

ANSWER = "answer:"
_MESSAGES_SHOWN = 6


def render_preview(visitor: Visitor) -> Markup:
    if draft := visitor.draft:
        messages = sorted(draft.plan.messages(*draft.days), key=lambda message: message.sent_at)
        return fill(
            "squad/preview.html",
            visitor,
            draft=draft,
            answer_prefix=ANSWER,
            total=len(messages),
            athletes=len({athlete_key(message.athlete) for message in messages}),
            new=count_new(visitor.own, draft.plan, *draft.days),
            all_days=all_days(draft.plan),
            latest=messages[-_MESSAGES_SHOWN:],
        )
    if visitor.receipt and not visitor.sample:
        imported, draft = visitor.receipt
        return fill("squad/receipt.html", visitor, imported=imported, draft=draft)
    return Markup()
