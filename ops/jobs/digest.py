"""The job that posts last week's figures to the staff channel."""

from datetime import timedelta

from adapters.store.queries.report_rows import post_once, was_posted
from core.base.messages import Address, Outbound
from core.handoff.staff_posts import StaffFormatter
from core.llm.prices import format_money
from ops.jobs.job import JobContext
from ops.reports.build import make_report
from ops.reports.figures import Report
from ops.reports.formats import duration, mean, percentage
from ops.reports.period import last_full_week

_NAMED = 3


async def post_digest(job_context: JobContext) -> str:
    store, desk, now = job_context.store, job_context.desk(), job_context.services.clock()
    settings, voice = desk.settings, StaffFormatter(desk)
    chats = [
        Address(channel=on, chat=chat, private=False) for on, chat in job_context.services.staff_chats.items() if chat
    ]
    if not settings.staff.weekly_digest:
        return "The digest is turned off."
    if not chats:
        return "There is no staff channel to post to."
    # Wait for the idle period, so that Sunday's last conversations have ended.
    week = last_full_week(now - timedelta(minutes=settings.limits.idle_minutes), settings.timezone)
    posted_already = f"The week of {week.first} has been posted already."
    if await was_posted(store, week.first):
        return posted_already
    report = await make_report(store, desk, week, now, voice.language)
    if not report.volume.conversations:
        return f"The week of {week.first} had no conversations."
    earlier = last_full_week(week.start, week.zone)
    # The week before is compared only if none of its traces can have been purged.
    is_whole = (now - earlier.start) / timedelta(days=1) <= settings.retention.days_of_traces
    before = await make_report(store, desk, earlier, now, voice.language) if is_whole else None
    text = _digest_text(voice, report, before)
    is_first = await post_once(store, week.first, [Outbound(address=chat, text=text) for chat in chats], now)
    return f"Posted the week of {week.first}." if is_first else posted_already


def _digest_text(voice: StaffFormatter, report: Report, before: Report | None) -> str:
    ratings, cost = report.ratings, report.cost
    return voice.say(
        "staff_digest",
        first=report.first,
        last=report.last,
        week=_headlines(report),
        before=_headlines(before) if before and before.volume.conversations else None,
        tickets=report.tickets.opened,
        unanswered=report.tickets.unanswered,
        reasons=[f"{each.title} ({each.tickets})" for each in report.handoff_reasons[:_NAMED]],
        bot_reply=duration(report.bot_first_reply_ms.median),
        staff_reply=duration(report.staff_first_reply_ms.median),
        helpful=ratings.helpful,
        marks=ratings.helpful + ratings.unhelpful,
        staff_ratings=ratings.staff_ratings,
        staff_mean=mean(ratings.staff_mean),
        cost=format_money(cost.total, cost.currency) if cost.total else "",
        worst=[f"{each.title} ({each.failed}/{each.requests})" for each in report.worst_intents[:_NAMED]],
    )


def _headlines(report: Report) -> dict[str, str]:
    rates = {name: percentage(rate) for name, rate in report.rates}
    return rates | {"conversations": f"{report.volume.conversations:,}"}
