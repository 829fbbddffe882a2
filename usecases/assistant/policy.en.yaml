# What the gate lets the assistant say in English. docs/gate.md explains each key.
# Results are templates, and other people's words are quotations.
version: "1.0.0"

kinds:
  meeting:
    nouns: [meeting, appointment]

actions:
  - say:
      - (i|we|i have|we have|has been|have been|is now) (scheduled|booked|rescheduled)
    proved_by: [meeting_scheduled]
  - say:
      - escalated
      - passed (this|it|that) (on|) to
      - will follow up with you
    proved_by: [escalated]
  # No tool does these.
  - say:
      - (i|we|i have|we have) (sent|emailed|texted|invited|notified|ordered|paid|cancelled|canceled|deleted)
      - (invitation|invitations|invite|invites) (was|were|has been|have been|) sent
    proved_by: []

idioms:
  - division by zero
