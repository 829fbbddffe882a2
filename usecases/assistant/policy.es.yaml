# What the gate lets the assistant say in Spanish. docs/gate.md explains each key.
# Results are templates, and other people's words are quotations.
version: "1.0.0"

kinds:
  meeting:
    nouns: [reunión, junta, cita]

actions:
  - say:
      - (agendé|agendamos|programé|programamos)
      - (he|hemos) (agendado|programado)
      - (quedó|está|fue) (agendada|programada)
    proved_by: [meeting_scheduled]
  - say:
      - (pasé|había pasado) (esto|tu mensaje) a
      - te dará seguimiento
    proved_by: [escalated]
  # No tool does these.
  - say:
      - (he|hemos) (enviado|mandado|invitado|avisado|cancelado|pagado)
      - (envié|mandé|invité|avisé|cancelé|pagué) (la|las|el|los|un|una|a)
      - (invitación|invitaciones) (fue|fueron|) (enviada|enviadas)
    proved_by: []

idioms:
  - división entre cero
