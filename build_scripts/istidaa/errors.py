"""The one error that the command line reports without a traceback."""


class CourseError(Exception):
    """Something an author or a host can fix. The message names the place and the fix."""
