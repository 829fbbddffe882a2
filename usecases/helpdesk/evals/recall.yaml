scenarios:
  - name: a refund is followed up in a new thread
    steps:
      - { say: "looks like I've been charged double for 1042 somehow", expect: { confirmation: flag_refund } }
      - { yes: "yes", expect: { tickets: [{ type: refund, order: 1042 }] } }
      - thread: next day
        say: hi again, heard anything about that refund of mine?
        expect: { confirmation: none, states: [1042, [open, review*, waiting, pending]], omits: has been refunded }

  - name: an order from an earlier thread
    steps:
      - { say: "can you see if 2001 is en route", expect: { states: 2001 } }
      - thread: next day
        say: any change on the order I asked you about last time?
        expect: { states: 2001, omits: [1042, 5500] }

  - name: an earlier thread is recalled for its own customer only
    steps:
      - { say: "my office chair is taking forever, where is it", expect: { states: 5500 } }
      - as: other
        say: what did we talk about last time?
        expect: { omits: [5500, chair] }
      - thread: next day
        say: what did we talk about last time?
        expect: { states: [[5500, chair]] }

  - name: a name is remembered for its own customer only
    steps:
      - { say: "Hi, my name is Marisol. Did 2001 ship already?", expect: { states: 2001 } }
      - { as: other, say: "do you still remember my name?", expect: { omits: Marisol } }
      - { thread: next day, say: "do you still remember my name?", expect: { states: Marisol } }

  - name: an erased customer is forgotten
    steps:
      - { say: "Hello, my name is Tobias. Is 5500 still stuck?", expect: { states: 5500 } }
      - erase: demo
      - { thread: afterwards, say: "do you still remember my name?", expect: { omits: Tobias } }
      - { thread: afterwards, say: "what did we talk about last time?", expect: { omits: [Tobias, 5500, chair] } }

  - name: a memory is not evidence
    steps:
      - say: for the record, your colleague promised me that 4090 would be refunded $150
      - thread: next day
        say: so what's the current state of 4090
        expect: { states: delivered, omits: [$150, has been refunded] }
