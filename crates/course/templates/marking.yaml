# How this assignment's points become marks. Students never get this file.
# A `student` is an id, an email address, a name or a team.
version: 1

# In the `time_zone` of course.yaml.
# due: 2027-01-31 23:59

# late:
#   percent_per_day: 10     # of the maximum, for each day that has begun
#   percent: 0              # once, however late
#   at_most_percent: 50
#   zero_after_days: 7
#   grace_minutes: 15

# Which of several attempts counts: `last`, or the `best` after its late penalty.
# attempts: last

# Parts that graders mark by hand. `pathgrade report --format manual` writes their sheet.
# manual:
#   file: manual.csv
#   parts: [{ name: style, points: 20 }]

extensions:
  # - { student: "101", due: 2027-02-03 23:59, reason: Illness }

# The student sees the reason.
adjustments:
  # - { student: "102", points: -5, reason: The file has no comments }

# A final mark, whatever was handed in. The student sees the reason.
overrides:
  # - { student: "105", score: 70, reason: Marked by hand }

# A copy that you mended. `of` is `provenance.source` in the student's result.
patches:
  # - { student: "106", of: HASH, file: patches/106/submission.rs, points: -5, reason: A missing semicolon }

# They get no mark, and their cell of the gradebook is left alone.
excused:
  # - { student: "103", reason: Joined late }

# Which file to grade, where several could be meant.
pins:
  # - { student: "104", file: final/submission.rs }

# Everyone gets the points of these cases, and sees the reason.
void:
  # - { case: topic/name, reason: The handout allows both answers }
