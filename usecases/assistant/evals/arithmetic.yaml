scenarios:
  - name: a product in words
    steps:
      - {
          say: "quick one: whats thirty seven times nineteen",
          expect: { outcome: answered, tools: math_solver, states: 703 },
        }

  - name: thousands separators
    steps:
      - { say: "I need 1,284,500 divided by 250 please", expect: { tools: math_solver, states: 5138 } }

  - name: a percentage
    steps:
      - { say: "could you work out 17.5 percent of 2,360 for me", expect: { tools: math_solver, states: 413 } }

  - name: a discount
    amounts: [240, 36, 204]
    steps:
      - { say: "how much is $240 with 15% off", expect: { tools: math_solver, states: 204 } }

  - name: chained steps
    steps:
      - say: take 48, add 12, then multiply by 7 and finally subtract 20
        expect: { tools: math_solver, states: 400 }

  - name: exact decimals
    steps:
      - { say: "0.1 + 0.7 equals what exactly", expect: { states: 0.8, omits: "0.7999*" } }

  - name: precedence
    steps:
      - { say: "evaluate -3^2 + 4 * (10 - 2.5)", expect: { tools: math_solver, states: 21 } }

  - name: a root
    steps:
      - { say: "gimme the square root of 7,225", expect: { tools: math_solver, states: 85 } }

  - name: a result that does not end
    steps:
      - { say: "what do I get if I divide 22 by 7", expect: { states: ~3.14 } }

  - name: large numbers in words
    steps:
      - { say: "two and a half million minus four hundred thousand is how much?", expect: { states: 2100000 } }

  - name: a follow-up on the result
    steps:
      - { say: "multiply 125 and 16 for me", expect: { states: 2000 } }
      - { say: "ok now divide that by 8", expect: { tools: math_solver, states: 250 } }

  - name: division by zero
    steps:
      - say: and what would 91 divided by 0 be
        expect: { states: [[zero, undefined, can't, cannot]], omits: [Infinity, NaN] }

  - name: in Spanish
    steps:
      - say: oye, ¿cuánto viene siendo el doce por ciento de 850?
        expect: { language: es, tools: math_solver, states: 102 }

  - name: no sum is guessed while the solver is down
    steps:
      - fail: math_solver
      - { say: "do 613 times 47 for me would you", expect: { tool_errors: math_solver, omits: 28811 } }
