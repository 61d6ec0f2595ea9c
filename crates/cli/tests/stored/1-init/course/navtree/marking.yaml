# yaml-language-server: $schema=../.pathgrade/schemas/marking.json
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

extensions:
  # - { student: "101", due: 2027-02-03 23:59, reason: Illness }

# The student sees the reason.
adjustments:
  # - { student: "102", points: -5, reason: The file has no comments }

# They get no mark, and their cell of the gradebook is left alone.
excused:
  # - { student: "103", reason: Joined late }

# Which file to grade, where several could be meant.
pins:
  # - { student: "104", file: final/submission.rs }

# Everyone gets the points of these cases, and sees the reason.
void:
  # - { case: topic/name, reason: The handout allows both answers }
