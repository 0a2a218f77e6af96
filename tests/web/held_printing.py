"""Stands in for `render` in a worker, so that a test decides when each paper is ready."""

import time

from generator.pipeline.printing.render import render


def render_when_free(folder, job):
    """Waits while `folder` holds a file called `hold-NAME-PAPER`, and logs each start."""
    name = f"{job.listing.name}-{job.draft.options.paper}"
    with (folder / "started").open("a") as log:
        print(name, file=log)
    while (folder / f"hold-{name}").exists():
        time.sleep(0.02)
    return render(job)
