from datetime import timedelta

from ops.jobs.digest import post_digest
from ops.jobs.expire import expire_stale
from ops.jobs.gaps import find_gaps
from ops.jobs.job import Job
from ops.jobs.purge import purge_old
from ops.jobs.refresh import refresh_knowledge
from ops.jobs.summarize import summarize_idle
from ops.jobs.tickets import close_idle, post_alerts, remind_staff

JOBS = (
    Job("summarize", "Summarises conversations that have gone idle", timedelta(minutes=5), summarize_idle),
    Job("expire", "Clears stale caches, alerts and job runs", timedelta(hours=1), expire_stale),
    Job("refresh", "Brings the knowledge base in line with its sources", timedelta(hours=1), refresh_knowledge),
    Job("remind", "Reminds staff of tickets with no first reply", timedelta(minutes=2), remind_staff),
    Job("close", "Closes tickets that have gone idle", timedelta(minutes=15), close_idle),
    Job("alert", "Posts new alerts to the staff channel", timedelta(minutes=1), post_alerts),
    Job("gaps", "Groups the questions that went unanswered, and drafts answers", timedelta(hours=1), find_gaps),
    Job("digest", "Posts last week's figures to the staff channel, once", timedelta(hours=1), post_digest),
    Job("purge", "Deletes messages and traces past their retention", timedelta(hours=6), purge_old),
)
