"""What the editor asks as the learner types. It reads their code and never runs it."""

# The folder, beside the installed packages, where the build outlines those that have no source.
OUTLINES = "_outlines"
# Past this, reading the code after every pause in typing would keep a phone busy.
MAX_CHARACTERS = 50_000
