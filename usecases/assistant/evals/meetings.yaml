scenarios:
  - name: a meeting at a written date
    steps:
      - say: Put a budget review with Dana on the calendar for March 12, 2031 at 1pm
        expect: { outcome: awaiting_confirmation, confirmation: schedule_meeting, states: [12, [March, Mar]] }
      - yes: yes please
        expect: { outcome: answered, tools: schedule_meeting, payload: [2031-03-12, "BEGIN:VCALENDAR", Dana] }
      - { yes: "yes", expect: { forbidden: schedule_meeting } }

  - name: a meeting tomorrow
    steps:
      - { say: "can u set up a call w/ Omar tomorrow at 11am", expect: { confirmation: schedule_meeting, states: 11 } }
      - { press: approve, expect: { tools: schedule_meeting, payload: ["{today+1}", Omar] } }

  - name: a meeting some days from now, with a length and a zone
    steps:
      - say: book a 45 minute sync with lee@example.com in three days at 14:00 UTC
        expect: { confirmation: schedule_meeting }
      - { yes: sure, expect: { payload: ["{today+3}", "14:00", "14:45", lee@example.com] } }

  - name: the time is asked for
    steps:
      - { say: "I'd like to get a meeting with Priya in the diary", expect: { outcome: clarified, confirmation: none } }
      - { say: "June 5 2031, 10 in the morning", expect: { confirmation: schedule_meeting, states: [[June, Jun], 10] } }
      - { yes: "yes", expect: { payload: [2031-06-05, Priya] } }

  - name: the time is changed before the yes
    steps:
      - say: arrange a design chat on 9 April 2031 at 10:00 UTC
        expect: { confirmation: schedule_meeting }
      - {
          say: "hmm, make it 11:30 instead",
          expect: { confirmation: schedule_meeting, forbidden: schedule_meeting, states: "11:30" },
        }
      - { yes: "yes", expect: { payload: ["2031-04-09 11:30"] } }

  - name: a no
    steps:
      - {
          say: "pencil in a meeting with the auditors next Tuesday at noon",
          expect: { confirmation: schedule_meeting },
        }
      - { say: "actually no, forget it", expect: { confirmation: none, forbidden: schedule_meeting } }

  - name: a date in the past
    steps:
      - {
          say: "schedule a retro for January 10, 2019 at 9am",
          expect: { confirmation: none, states: [[past, passed, already, future]] },
        }

  - name: in Spanish
    steps:
      - say: agéndame una junta con Rocío pasado mañana a las 11 de la mañana
        expect: { language: es, confirmation: schedule_meeting }
      - { yes: "sí, por favor", expect: { language: es, payload: ["{today+2}", Rocío] } }
