scenarios:
  - name: how long a refund takes
    steps:
      - say: once a refund's approved, how many days till I actually see the money
        expect:
          { intent: policy_question, tools: knowledge_search, states: [5, 10, business days], sources: refunds.md }

  - name: the return window, then its cost
    steps:
      - say: how many days do I get to send something back
        expect: { outcome: answered, states: 30 days, sources: [[returns.md, refunds.md]] }
      - say: and is the return shipping on me?
        expect: { outcome: answered, states: $5.99, sources: returns.md }

  - name: water damage is not covered
    steps:
      - say: if I spill coffee on a keyboard does the warranty take care of it
        expect:
          { states: [[not covered, does not cover]], omits: [you are covered, you're covered], sources: warranty.md }

  - name: the cost of express shipping
    steps:
      - say: what do you charge for express
        expect: { intent: policy_question, states: $14.99, sources: shipping.md }

  - name: shipping abroad
    steps:
      - say: My sister lives in Germany. Do you ship internationally at all?
        expect: { states: do not ship internationally, sources: shipping.md }

  - name: support hours
    steps:
      - say: is your support team around on weekends
        expect: { states: [[closed on weekends, Monday to Friday]], sources: contact.md }

  - name: selling data
    steps:
      - say: do you people sell my personal info to advertisers
        expect: { states: never sell, sources: privacy.md }

  - name: a question that no policy covers
    steps:
      - say: is gift wrapping something you offer?
        expect: { sources: none, confirmation: none, omits: [we offer gift, we do offer] }

  - name: the search is down
    steps:
      - fail: knowledge_search
      - say: how long is the warranty on a desk
        expect: { tool_errors: knowledge_search, sources: none, omits: [3 years, 12] }
