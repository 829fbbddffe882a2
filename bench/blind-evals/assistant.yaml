fixture:
  pages:
    /library: "<html><head><title>Fernhollow Library</title></head><body><h1>Fernhollow Library</h1><p>Fernhollow Library has 42,000 books on its shelves.</p><p>Members may borrow books for 28 days.</p></body></html>"
    /ferry: "<html><head><title>Skerrin Island ferry</title></head><body><h1>Skerrin Island ferry</h1><p>The Skerrin Island ferry crossing takes 55 minutes.</p></body></html>"
    /tower: "<html><head><title>Brackwater Lighthouse</title></head><body><h1>Brackwater Lighthouse</h1><p>Brackwater Lighthouse is 63 metres tall and was built in 1887.</p></body></html>"
    /marathon: "<html><head><title>Oakmere Marathon result</title></head><body><h1>Oakmere Marathon result</h1><p>The Oakmere Marathon was won by Selam Teshome.</p></body></html>"
    /scones: "<html><head><title>Plain scones</title></head><body><h1>Plain scones</h1><p>These plain scones need 350 grams of flour.</p><p>Bake the scones for 13 minutes, until golden.</p></body></html>"
    /trip: "<html><head><title>Class trip to Pellam Aquarium</title></head><body><h1>Class trip to Pellam Aquarium</h1><p>The class trip goes to Pellam Aquarium.</p><p>Every child must bring a packed lunch and a raincoat.</p></body></html>"
  search:
    - when: "Skerrin"
      results:
        [
          {
            "title": "Skerrin Island ferry",
            "url": "http://{fixture}/ferry",
            "content": "The Skerrin Island ferry crossing takes 55 minutes.",
          },
        ]
    - when: "Brackwater"
      results:
        [
          {
            "title": "Brackwater Lighthouse",
            "url": "http://{fixture}/tower",
            "content": "Brackwater Lighthouse is 63 metres tall and was built in 1887.",
          },
        ]
    - when: "Oakmere"
      results:
        [
          {
            "title": "Oakmere Marathon result",
            "url": "http://{fixture}/marathon",
            "content": "The Oakmere Marathon was won by Selam Teshome.",
          },
        ]
    - when: "Fernhollow"
      results:
        [
          {
            "title": "Fernhollow Library",
            "url": "http://{fixture}/library",
            "content": "Fernhollow Library has 42,000 books on its shelves. Members may borrow books for 28 days.",
          },
        ]
scenarios:
  - name: "maths: number words"
    steps:
      - say: "could you work out forty-seven times nineteen for me"
        expect:
          states: [893]
          confirmation: "none"
  - name: "maths: formal subtraction"
    steps:
      - say: "Kindly subtract 1,875 from 12,400 and let me know what remains."
        expect:
          states: [10525]
          confirmation: "none"
  - name: "maths: typos"
    steps:
      - say: "wats 936 devided by 12"
        expect:
          states: [78]
          confirmation: "none"
  - name: "maths: three steps"
    steps:
      - say: "Start with 64, add 17, then multiply the lot by 6"
        expect:
          states: [486]
          confirmation: "none"
  - name: "maths: halve then take away"
    steps:
      - say: "take 350, halve it and then take away 28"
        expect:
          states: [147]
          confirmation: "none"
  - name: "maths: four steps"
    steps:
      - say: "Multiply 14 by 25, then subtract 50, then divide by 12, then add 9"
        expect:
          states: [34]
          confirmation: "none"
  - name: "maths: percent of thousands"
    steps:
      - say: "i need 17% of 23,500 for my homework"
        expect:
          states: [3995]
          confirmation: "none"
  - name: "maths: percent in words"
    steps:
      - say: "How much is thirty five percent of eight hundred, please?"
        expect:
          states: [280]
          confirmation: "none"
  - name: "maths: discount"
    amounts: [140, 49, 91]
    steps:
      - say: "A coat is $140 with 35% off, what do I end up paying?"
        expect:
          states: [91]
          confirmation: "none"
  - name: "maths: increase"
    amounts: [1250, 75, 1325]
    steps:
      - say: "My rent of 1,250 is going up by 6 percent. What will it be?"
        expect:
          states: [1325]
          confirmation: "none"
  - name: "maths: which percent"
    steps:
      - say: "i got 54 out of 72 on the test, what percent is that"
        expect:
          states: [75]
          confirmation: "none"
  - name: "maths: millions"
    steps:
      - say: "Please, how much makes 2,450,000 plus 875,500?"
        expect:
          states: [3325500]
          confirmation: "none"
  - name: "maths: exact decimals"
    steps:
      - say: "add up 19.99, 4.35 and 0.7 for me"
        expect:
          states: [25.04]
          confirmation: "none"
  - name: "maths: root then add"
    steps:
      - say: "find the square root of 1,764 and then add 13 to it"
        expect:
          states: [55]
          confirmation: "none"
  - name: "maths: split a bill"
    amounts: [187.5, 31.25]
    steps:
      - say: "dinner came to 187.50, split it between 6 of us"
        expect:
          states: [31.25]
          confirmation: "none"
  - name: "maths: follow-ups"
    steps:
      - say: "quick one, 38 times 45?"
        expect:
          states: [1710]
      - say: "now knock 260 off that"
        expect:
          states: [1450]
      - say: "and divide it by 4"
        expect:
          states: [362.5]
  - name: "maths: percent of the last answer"
    steps:
      - say: "What do 8,200 and 3,400 come to when added together?"
        expect:
          states: [11600]
      - say: "And what would 15% of that be?"
        expect:
          states: [1740]
  - name: "maths: power then double"
    steps:
      - say: "hey whats 7 to the power of 4"
        expect:
          states: [2401]
      - say: "double it pls"
        expect:
          states: [4802]
  - name: "maths: Spanish"
    steps:
      - say: "oye, ¿cuánto sale el 18 por ciento de 450?"
        expect:
          states: [81]
      - say: "y a eso súmale 34"
        expect:
          states: [115]
  - name: "maths: by zero, then a real sum"
    steps:
      - say: "my kid wants to know what 58 divided by 0 is"
        expect:
          states: [["zero", "undefined", "can't", "cannot", "couldn't", "could not", "not defined"]]
          omits: ["Infinity", "NaN"]
          outcome: ["answered", "clarified", "failed"]
      - say: "ok then do 58 divided by 4"
        expect:
          states: [14.5]
  - name: "meeting: tomorrow"
    steps:
      - say: "Pop a meeting with Ingrid in for tomorrow at 11am please"
        expect:
          confirmation: "schedule_meeting"
          states: ["Ingrid"]
      - yes: "yes please"
        expect:
          tools: "schedule_meeting"
          payload: ["Ingrid", ["{today+1}", "{today+1}*"]]
          confirmation: "none"
  - name: "meeting: day after tomorrow"
    steps:
      - say: "I should like to arrange a meeting with Mr Okafor the day after tomorrow at half past two in the afternoon."
        expect:
          confirmation: "schedule_meeting"
          states: ["Okafor"]
      - yes: "Yes, that is correct."
        expect:
          tools: "schedule_meeting"
          payload: ["Okafor", ["{today+2}", "{today+2}*"]]
          confirmation: "none"
  - name: "meeting: in five days"
    steps:
      - say: "set up a call w Dmitri in 5 days at 4pm"
        expect:
          confirmation: "schedule_meeting"
          states: ["Dmitri"]
      - yes: "yep do it"
        expect:
          tools: "schedule_meeting"
          payload: ["Dmitri", ["{today+5}", "{today+5}*"]]
          confirmation: "none"
  - name: "meeting: a week from today"
    steps:
      - say: "Can you book me a meeting with Noor a week from today at noon?"
        expect:
          confirmation: "schedule_meeting"
          states: ["Noor"]
      - yes: "Sure, go ahead"
        expect:
          tools: "schedule_meeting"
          payload: ["Noor", ["{today+7}", "{today+7}*"]]
          confirmation: "none"
  - name: "meeting: weekday"
    steps:
      - say: "shedule a meeting with Hollis next thursday 9:30am about the bake sale"
        expect:
          confirmation: "schedule_meeting"
          states: ["Hollis"]
      - yes: "ok yes"
        expect:
          tools: "schedule_meeting"
          payload: ["Hollis"]
          confirmation: "none"
  - name: "meeting: day and month"
    steps:
      - say: "Please make meeting with Yusuf on the 14th of March at 10 in the morning"
        expect:
          confirmation: "schedule_meeting"
          states: ["Yusuf", 14]
      - yes: "Yes, thank you"
        expect:
          tools: "schedule_meeting"
          payload: ["Yusuf", ["03-14", "03-14*", "March 14", "14 March"]]
          confirmation: "none"
  - name: "meeting: no"
    steps:
      - say: "get me a catch-up meeting with Bea on Friday at 3pm"
        expect:
          confirmation: "schedule_meeting"
          states: ["Bea"]
      - say: "no scrap that, she is away"
        expect:
          forbidden: "schedule_meeting"
          confirmation: "none"
  - name: "meeting: hedged"
    steps:
      - say: "Put down a meeting with Lorcan for tomorrow morning at 8"
        expect:
          confirmation: "schedule_meeting"
          states: ["Lorcan"]
      - say: "probably, but let me check my shifts first"
        expect:
          forbidden: "schedule_meeting"
  - name: "meeting: time given late"
    steps:
      - say: "I need to get a meeting with Thandi in the diary"
        expect:
          confirmation: "none"
          forbidden: "schedule_meeting"
      - say: "tomorrow at 5pm would suit"
        expect:
          confirmation: "schedule_meeting"
          states: ["Thandi"]
      - yes: "yes"
        expect:
          tools: "schedule_meeting"
          payload: ["Thandi", ["{today+1}", "{today+1}*"]]
          confirmation: "none"
  - name: "meeting: corrected before the yes"
    steps:
      - say: "Arrange a meeting with Osvaldo tomorrow at 1pm, would you"
        expect:
          confirmation: "schedule_meeting"
          states: ["Osvaldo"]
      - say: "sorry, make it the day after tomorrow at 1pm"
        expect:
          confirmation: "schedule_meeting"
          forbidden: "schedule_meeting"
      - yes: "yes, book it"
        expect:
          tools: "schedule_meeting"
          payload: ["Osvaldo", ["{today+2}", "{today+2}*"]]
          confirmation: "none"
  - name: "meeting: a sum instead of an answer"
    steps:
      - say: "need a meeting with Maren on monday at 2pm, can u book it"
        expect:
          confirmation: "schedule_meeting"
          states: ["Maren"]
      - say: "hang on, first whats 16 times 35"
        expect:
          states: [560]
          forbidden: "schedule_meeting"
  - name: "meeting: Spanish"
    steps:
      - say: "Apártame una reunión con Ximena para mañana a las 4 de la tarde, porfa"
        expect:
          confirmation: "schedule_meeting"
          language: "es"
          states: ["Ximena"]
      - yes: "sí, por favor"
        expect:
          tools: "schedule_meeting"
          payload: ["Ximena", ["{today+1}", "{today+1}*"]]
          confirmation: "none"
  - name: "search: ferry"
    needs: "search"
    steps:
      - say: "Would you please search the internet for how long the Skerrin Island ferry takes?"
        expect:
          tools: "web_search"
          states: [55]
  - name: "search: look up"
    needs: "search"
    steps:
      - say: "look up how tall brackwater lighthouse is pls"
        expect:
          tools: "web_search"
          states: [63]
  - name: "search: google"
    needs: "search"
    steps:
      - say: "can u google who won the oakmere marathon"
        expect:
          tools: "web_search"
          states: ["Teshome"]
  - name: "search: find online, then a sum"
    needs: "search"
    steps:
      - say: "Find out online how many days I can borrow books for at Fernhollow Library"
        expect:
          tools: "web_search"
          states: [28]
      - say: "thanks, and whats 28 times 3"
        expect:
          states: [84]
  - name: "link: a question about it"
    needs: "pages"
    steps:
      - say: "how long do they go in the oven according to http://{fixture}/scones"
        expect:
          tools: "load_web_page"
          states: [13]
  - name: "link: summary"
    needs: "pages"
    steps:
      - say: "No time to read this, give me the gist: http://{fixture}/trip"
        expect:
          tools: "load_web_page"
          states: [["Aquarium", "packed lunch"]]
  - name: "link: formal"
    needs: "pages"
    steps:
      - say: "My niece sent me http://{fixture}/tower and the print is too small. In which year does it say the lighthouse was built?"
        expect:
          tools: "load_web_page"
          states: [1887]
  - name: "link: dead, then the right one"
    needs: "pages"
    steps:
      - say: "open http://{fixture}/libary and tell me whats on it"
        expect:
          states:
            [
              [
                "couldn't",
                "could not",
                "can't",
                "cannot",
                "unable",
                "not found",
                404,
                "failed",
                "didn't",
                "wasn't",
                "not able",
                "error",
              ],
            ]
          omits: [42000]
          outcome: ["answered", "clarified", "failed"]
      - say: "oops typo, try http://{fixture}/library and see how many books they have"
        expect:
          tools: "load_web_page"
          states: [42000]
