version: 1
due: 2027-01-31 23:59
late: { percent: 5, percent_per_day: 10, at_most_percent: 50, zero_after_days: 7, grace_minutes: 15, of: raw_score }
extensions:
  - { student: ada, due: 2027-02-01 23:59, reason: Illness }
void:
  - { case: rest/boxes, reason: Not taught }
adjustments:
  - { student: ada, points: 2, reason: Found a mistake }
