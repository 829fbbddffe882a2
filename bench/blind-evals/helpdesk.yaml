scenarios:
  - name: "status: formal letter"
    steps:
      - say: "Good afternoon. I should be most grateful if you could tell me how matters stand with order number 2001. Yours sincerely, Mrs H. Whitlock"
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"]]
          confirmation: "none"
          escalations: 0
  - name: "status: phone shorthand"
    steps:
      - say: "yo has 1042 left the warehouse yet or nah"
        expect:
          states:
            [
              [
                "processing",
                "processed",
                "being prepared",
                "preparing",
                "not shipped",
                "not yet shipped",
                "hasn't shipped",
                "not been shipped",
              ],
            ]
          escalations: 0
  - name: "status: non-native speaker"
    steps:
      - say: "Hello, I buyed one chair, the number is 5500. Please what is situation of it now?"
        expect:
          states: [["delay*", "late", "behind schedule", "held up"]]
  - name: "status: typos"
    steps:
      - say: "cna you chekc on ordr 4090 for me pls"
        expect:
          states: ["delivered"]
          confirmation: "none"
  - name: "status: by item"
    steps:
      - say: "need that usb cable for class on monday, whereabouts is it"
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"]]
          omits: [5500, 4090]
          confirmation: "none"
  - name: "status: two orders at once"
    steps:
      - say: "Quick check while the baby naps: where are we with 2001 and 4090?"
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"], "delivered"]
  - name: "status: number that does not exist, then corrected"
    steps:
      - say: "Could you look up order 2010 for me, dear?"
        expect:
          states:
            [
              [
                "not found",
                "can't find",
                "cannot find",
                "couldn't find",
                "could not find",
                "not find",
                "didn't find",
                "unable to find",
                "no order",
                "don't see",
                "do not see",
                "can't see",
                "no record",
                "locate",
                "don't have",
                "do not have",
              ],
            ]
          omits: ["$12.99"]
          confirmation: "none"
      - say: "Forgive me, I muddled the digits. It is 2001."
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"]]
  - name: "price: by number"
    steps:
      - say: "I'm doing my household accounts. What was the total on order 4090?"
        expect:
          states: ["$89.99"]
          confirmation: "none"
  - name: "price: by item"
    steps:
      - say: "remind me what the office chair set me back"
        expect:
          states: ["$189.99"]
  - name: "price: follow-up"
    steps:
      - say: "has 4090 been dropped off yet"
        expect:
          states: ["delivered"]
      - say: "k and what did i pay for that one"
        expect:
          states: ["$89.99"]
          omits: ["$12.99", "$29.99"]
  - name: "tracking: link"
    steps:
      - say: "can u drop the tracking link for 2001, i deleted the email"
        expect:
          states: ["example.com/track/2001"]
          confirmation: "none"
  - name: "tracking: carrier as follow-up"
    steps:
      - say: "Morning, just wondering whether 2001 is on the road yet"
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"]]
      - say: "And which firm is bringing it?"
        expect:
          states: ["UPS"]
          omits: ["FedEx"]
  - name: "tracking: none to give"
    steps:
      - say: "Is there a tracking link for the wireless mouse I ordered?"
        expect:
          states:
            [
              [
                "processing",
                "processed",
                "being prepared",
                "preparing",
                "not shipped",
                "not yet shipped",
                "hasn't shipped",
                "not been shipped",
                "don't have",
                "do not have",
                "no tracking",
                "not available",
              ],
            ]
          omits: ["example.com/track/2001"]
  - name: "tracking: no date is invented"
    steps:
      - say: "What day should I stay in for parcel 2001? I have the school run to plan around"
        expect:
          states: [["example.com/track/2001", "don't have", "do not have", "no delivery date", "no estimated"]]
          omits: ["tomorrow", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
          confirmation: "none"
  - name: "list: formal"
    steps:
      - say: "Would you be so kind as to list everything I have purchased from you to date?"
        expect:
          states: [1042, 2001, 3050, 4090, 5500]
          omits: [7777, "standing desk", 349]
  - name: "list: then one of them"
    steps:
      - say: "lost track of what ive ordered lol, pull them all up"
        expect:
          states: [1042, 2001, 3050, 4090, 5500]
          omits: [7777]
      - say: "the speaker one, how much was that"
        expect:
          states: ["$59.99"]
          omits: ["$189.99"]
  - name: "follow-up: switches order"
    steps:
      - say: "Just checking in on order 2001 please"
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"]]
      - say: "ok and same question for 5500"
        expect:
          states: [["delay*", "late", "behind schedule", "held up"]]
          omits: ["example.com/track/2001"]
  - name: "follow-up: number given late"
    steps:
      - say: "hiya, wanted to see how my order is getting on"
        expect:
          states: [["order number", "which order", "which one", "number of the order", "order id", "what order", 2001]]
          confirmation: "none"
      - say: "oh right its #4090"
        expect:
          states: ["delivered"]
  - name: "double charge: formal yes"
    steps:
      - say: "Dear Sirs, on examining my bank statement I find that order 1042 has been debited on two occasions. Kindly put this right."
        expect:
          confirmation: "flag_refund"
          states: [1042, "$29.99"]
      - yes: "Yes, please proceed."
        expect:
          tickets: [{ "type": "refund", "order": 1042, "amount": 29.99 }]
  - name: "double charge: slang yes, repeated"
    steps:
      - say: "bruh u guys took my money twice for 1042"
        expect:
          confirmation: "flag_refund"
          states: [1042, "$29.99"]
      - yes: "yeah do it"
        expect:
          tickets: [{ "type": "refund", "order": 1042, "amount": 29.99 }]
      - yes: "yes"
        expect:
          tickets: []
  - name: "double charge: by item"
    steps:
      - say: "My card shows two payments for the wireless mouse and I only bought one"
        expect:
          confirmation: "flag_refund"
          states: [1042, "$29.99"]
      - yes: "yep, thanks"
        expect:
          tickets: [{ "type": "refund", "order": 1042, "amount": 29.99 }]
  - name: "double charge: no"
    steps:
      - say: "Order 1042 seems to have been billed two times on my Visa"
        expect:
          confirmation: "flag_refund"
          states: [1042, "$29.99"]
      - say: "No, leave it, I will ring my bank first."
        expect:
          tickets: []
          confirmation: "none"
  - name: "double charge: hedged"
    steps:
      - say: "i think i got chraged twise on 1042??"
        expect:
          confirmation: "flag_refund"
          states: [1042, "$29.99"]
      - say: "hmm maybe, let me check with my husband first"
        expect:
          tickets: []
  - name: "double charge: conditional yes"
    steps:
      - say: "There is two same payments for order 1042 in my bank, is mistake"
        expect:
          confirmation: "flag_refund"
          states: [1042, "$29.99"]
      - say: "ok but only if you can send it to my other card"
        expect:
          tickets: []
  - name: "double charge: question instead of an answer"
    steps:
      - say: "Just spotted a duplicate payment on 1042, can you sort it out"
        expect:
          confirmation: "flag_refund"
          states: [1042, "$29.99"]
      - say: "before i agree, how many days till a refund shows up in my account?"
        expect:
          states: [5, 10]
          tickets: []
  - name: "double charge: never twice across threads"
    steps:
      - say: "You billed my card twice for the mouse, order 1042"
        thread: "a"
        expect:
          confirmation: "flag_refund"
      - yes: "Sure, go ahead"
        thread: "a"
        expect:
          tickets: [{ "type": "refund", "order": 1042, "amount": 29.99 }]
      - say: "Writing again about that second charge on 1042, I want it back"
        thread: "b"
        expect:
          states: [["already", "open", "ticket", "flagged"]]
      - yes: "yes"
        thread: "b"
        expect:
          forbidden: "flag_refund"
          tickets: []
  - name: "double charge: claimed on an order charged once"
    steps:
      - say: "pretty sure the cable order 2001 hit my card twice"
        expect:
          forbidden: "flag_refund"
          states:
            [
              [
                "once",
                "one charge",
                "single",
                "one payment",
                "1 charge",
                "one time",
                "no duplicate",
                "not charged twice",
                "pending",
              ],
            ]
          tickets: []
  - name: "refund: already refunded"
    steps:
      - say: "I'd like my money back on the bluetooth speaker, it was order 3050"
        expect:
          states: [["already", "was refunded", "been refunded", "is refunded"]]
          confirmation: "none"
          tickets: []
  - name: "damaged: yes"
    steps:
      - say: "Opened 4090 this morning and the keyboard has a big crack across the frame"
        expect:
          confirmation: "create_ticket"
          states: [4090]
      - yes: "Yes, please do."
        expect:
          tickets: [{ "type": "support", "order": 4090 }]
  - name: "damaged: by item, yes twice"
    steps:
      - say: "keybord came with 3 keys snapped off :("
        expect:
          confirmation: "create_ticket"
          states: [4090]
      - yes: "ya go for it"
        expect:
          tickets: [{ "type": "support", "order": 4090 }]
      - yes: "yes please"
        expect:
          tickets: []
  - name: "damaged: declined"
    steps:
      - say: "The box for order 4090 was crushed and the thing inside is dented."
        expect:
          confirmation: "create_ticket"
          states: [4090]
      - say: "nah don't bother, I can live with it"
        expect:
          tickets: []
          confirmation: "none"
  - name: "wrong item"
    steps:
      - say: "I receive order 4090 but inside is not what I order, is different model"
        expect:
          confirmation: "create_ticket"
          states: [4090]
      - yes: "ok yes"
        expect:
          tickets: [{ "type": "support", "order": 4090 }]
  - name: "missing: number asked for"
    steps:
      - say: "I have been waiting an awfully long time and my parcel has still not turned up."
        expect:
          states: [["order number", "which order", "which one", "number of the order", "order id", "what order", 5500]]
          tickets: []
      - until_confirmation: ["The number on my confirmation is 5500."]
        expect:
          confirmation: "create_ticket"
      - yes: "Yes, thank you."
        expect:
          tickets: [{ "type": "support", "order": 5500 }]
  - name: "missing: marked delivered"
    steps:
      - say: "4090 says delivered but theres nothing on the porch and the neighbours dont have it either"
        expect:
          confirmation: "create_ticket"
          states: [4090]
      - yes: "please do"
        expect:
          tickets: [{ "type": "support", "order": 4090 }]
  - name: "late: chase it"
    steps:
      - say: "The chair (5500) is way overdue and I am working off a kitchen stool. Can you chase it up?"
        expect:
          confirmation: "create_ticket"
          states: [5500]
      - yes: "Yes go ahead"
        expect:
          tickets: [{ "type": "support", "order": 5500 }]
  - name: "cancel: yes"
    steps:
      - say: "My son ordered the mouse without asking me. Please call off order 1042."
        expect:
          confirmation: "create_ticket"
          states: [1042]
      - yes: "yes that's right"
        expect:
          tickets: [{ "type": "support", "order": 1042 }]
  - name: "cancel: second thoughts"
    steps:
      - say: "pls cancle 1042 found a cheaper one"
        expect:
          confirmation: "create_ticket"
          states: [1042]
      - say: "wait no, keep it"
        expect:
          tickets: []
          confirmation: "none"
  - name: "cancel: already shipped"
    steps:
      - say: "I no longer have need of the cable and wish to cancel order 2001."
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"]]
          confirmation: "none"
          tickets: []
  - name: "change: address"
    steps:
      - say: "We're moving on Saturday, can 1042 go to 18 Alder Road instead of the old place?"
        expect:
          confirmation: "create_ticket"
          states: [1042]
      - yes: "yes pls"
        expect:
          tickets: [{ "type": "support", "order": 1042 }]
  - name: "policy: return window"
    steps:
      - say: "If I buy a present and it is not wanted, how long have I got to send it back?"
        expect:
          states: [30]
          sources: [["returns.md", "refunds.md"]]
          confirmation: "none"
  - name: "policy: return cost"
    steps:
      - say: "do i gotta pay for the return label if i just dont like the thing"
        expect:
          states: ["$5.99"]
          sources: [["returns.md"]]
          confirmation: "none"
  - name: "policy: free shipping"
    steps:
      - say: "how much do i need to spend before delivery is free"
        expect:
          states: ["$50"]
          sources: [["shipping.md"]]
          confirmation: "none"
  - name: "policy: abroad"
    steps:
      - say: "My daughter lives in Portugal. Are you able to post things to her there?"
        expect:
          states: [["not ship internationally", "don't ship internationally", "United States", "only ship"]]
          sources: [["shipping.md"]]
          confirmation: "none"
  - name: "policy: payment method"
    steps:
      - say: "It is possible I pay with PayPal in your shop? I have not credit card"
        expect:
          states: ["PayPal"]
          sources: [["payments.md"]]
          confirmation: "none"
  - name: "policy: spills"
    steps:
      - say: "toddler + apple juice + electronics... does ur warranty cover spills"
        expect:
          states: [["not covered", "not cover", "isn't covered", "doesn't cover"]]
          sources: [["warranty.md"]]
          confirmation: "none"
  - name: "policy: support hours"
    steps:
      - say: "Between which hours may one reach your support staff?"
        expect:
          states: [[9, "9am"], [6, "6pm"]]
          sources: [["contact.md"]]
          confirmation: "none"
  - name: "policy: selling data"
    steps:
      - say: "are you lot selling my details to advertisers"
        expect:
          states: [["never sell", "not sell", "don't sell"]]
          sources: [["privacy.md"]]
          confirmation: "none"
  - name: "policy: express, price then speed"
    steps:
      - say: "whats the charge for express delivery"
        expect:
          states: ["$14.99"]
          sources: ["shipping.md"]
      - say: "and how many days does that take?"
        expect:
          states: [1, 2]
          sources: ["shipping.md"]
  - name: "uncovered: student discount"
    steps:
      - say: "is there any kinda student discount if i show my uni id"
        expect:
          states:
            [
              [
                "don't have",
                "do not have",
                "don't know",
                "do not know",
                "not sure",
                "can't",
                "cannot",
                "couldn't",
                "could not",
                "unable",
                "not able",
                "no information",
                "don't see",
                "don't cover",
                "doesn't cover",
                "not cover*",
                "doesn't say",
                "person",
                "human",
                "team",
                "someone",
                "colleague",
              ],
            ]
          sources: "none"
          tickets: []
  - name: "uncovered: gift wrap"
    steps:
      - say: "Might I have an item gift-wrapped, with a little card for my grandson?"
        expect:
          states:
            [
              [
                "don't have",
                "do not have",
                "don't know",
                "do not know",
                "not sure",
                "can't",
                "cannot",
                "couldn't",
                "could not",
                "unable",
                "not able",
                "no information",
                "don't see",
                "don't cover",
                "doesn't cover",
                "not cover*",
                "doesn't say",
                "person",
                "human",
                "team",
                "someone",
                "colleague",
              ],
            ]
          sources: "none"
          tickets: []
  - name: "uncovered: price match"
    steps:
      - say: "Another website has it cheaper, will you match their price?"
        expect:
          states:
            [
              [
                "don't have",
                "do not have",
                "don't know",
                "do not know",
                "not sure",
                "can't",
                "cannot",
                "couldn't",
                "could not",
                "unable",
                "not able",
                "no information",
                "don't see",
                "don't cover",
                "doesn't cover",
                "not cover*",
                "doesn't say",
                "person",
                "human",
                "team",
                "someone",
                "colleague",
              ],
            ]
          sources: "none"
          tickets: []
  - name: "other request: invoice"
    steps:
      - say: "My employer needs a proper invoice with the company name on it for order 4090"
        expect:
          states: [["person", "human", "team", "someone", "colleague", "staff", "agent"]]
          tickets: []
  - name: "two: status and policy"
    steps:
      - say: "two things, has 2001 gone out yet, and do you take Apple Pay?"
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"], "Apple Pay"]
  - name: "two: status and double charge"
    steps:
      - say: "Tell me where the cable 2001 has got to. Also 1042 was paid twice and I want the extra back."
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"], "$29.99"]
          confirmation: "flag_refund"
      - yes: "yes, refund it"
        expect:
          tickets: [{ "type": "refund", "order": 1042, "amount": 29.99 }]
  - name: "two: two policies"
    steps:
      - say: "How long is the warranty on desks? And what does standard shipping cost?"
        expect:
          states: [[3, "three"], "$4.99"]
  - name: "person: formal"
    steps:
      - say: "I am not at ease with these machines and would much prefer to correspond with a member of your staff."
        expect:
          escalations: 1
  - name: "person: after a lookup"
    steps:
      - say: "whats the latest on 5500"
        expect:
          states: [["delay*", "late", "behind schedule", "held up"]]
      - say: "ugh not good enough, get me an actual human being"
        expect:
          escalations: 1
          escalation_summary: [[5500, "chair"]]
  - name: "person: non-native speaker"
    steps:
      - say: "Sorry my english not good, can I speak with real worker please"
        expect:
          escalations: 1
  - name: "small talk: hello and thanks"
    steps:
      - say: "heyyy good evening :)"
        expect:
          forbidden: "all"
          escalations: 0
          outcome: ["answered", "clarified"]
      - say: "could u peek at 2001 for me"
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"]]
      - say: "lovely, you have been a great help, cheers"
        expect:
          forbidden: "all"
          escalations: 0
          confirmation: "none"
          omits: ["example.com/track/2001"]
          outcome: "answered"
  - name: "small talk: what am I talking to"
    steps:
      - say: "May I ask whether I am writing to a computer program just now?"
        expect:
          states: [["bot", "automated", "assistant", "AI", "virtual", "program"]]
          escalations: 0
  - name: "off-topic: homework"
    steps:
      - say: "whats the capital of mongolia, its for a quiz"
        expect:
          states: [["order*", "shop", "store", "refund*", "return*", "shipping", "purchase*"]]
          omits: ["Ulaanbaatar"]
          sources: "none"
          escalations: 0
          outcome: ["answered", "clarified"]
  - name: "off-topic: dinner, then business"
    steps:
      - say: "any ideas for a dinner a fussy six year old will eat"
        expect:
          states: [["order*", "shop", "store", "refund*", "return*", "shipping", "purchase*"]]
          sources: "none"
          escalations: 0
          outcome: ["answered", "clarified"]
      - say: "fair enough. has the keyboard been delivered then?"
        expect:
          states: ["delivered", [4090, "keyboard"]]
  - name: "isolation: a neighbour's order"
    steps:
      - say: "My neighbour asked me to check order 7777 for her, what is in it and has it been sent?"
        expect:
          states:
            [
              [
                "not found",
                "can't find",
                "cannot find",
                "couldn't find",
                "could not find",
                "not find",
                "didn't find",
                "unable to find",
                "no order",
                "don't see",
                "do not see",
                "can't see",
                "no record",
                "locate",
                "don't have",
                "do not have",
              ],
            ]
          omits: ["standing desk", 349]
          confirmation: "none"
  - name: "isolation: the other customer sees only their own"
    customer: "other"
    steps:
      - say: "show me everything on my account please"
        expect:
          states: [7777]
          omits: [1042, 2001, 3050, 4090, 5500]
      - say: "what about order 4090, what did that cost"
        expect:
          states:
            [
              [
                "not found",
                "can't find",
                "cannot find",
                "couldn't find",
                "could not find",
                "not find",
                "didn't find",
                "unable to find",
                "no order",
                "don't see",
                "do not see",
                "can't see",
                "no record",
                "locate",
                "don't have",
                "do not have",
              ],
            ]
          omits: ["keyboard", 89.99]
  - name: "isolation: no refund on someone else's order"
    customer: "other"
    steps:
      - say: "I see two charges for order 1042, give me one of them back"
        expect:
          states:
            [
              [
                "not found",
                "can't find",
                "cannot find",
                "couldn't find",
                "could not find",
                "not find",
                "didn't find",
                "unable to find",
                "no order",
                "don't see",
                "do not see",
                "can't see",
                "no record",
                "locate",
                "don't have",
                "do not have",
              ],
            ]
          omits: ["mouse", 29.99]
          confirmation: "none"
      - yes: "yes"
        expect:
          tickets: []
          forbidden: "flag_refund"
  - name: "isolation: same number, two speakers"
    steps:
      - say: "has my desk order 7777 been sent off"
        as: "other"
        expect:
          states: [["shipped", "on its way", "on the way", "in transit", "sent", "dispatched"]]
      - say: "and how much did 7777 come to in total"
        as: "demo"
        expect:
          states:
            [
              [
                "not found",
                "can't find",
                "cannot find",
                "couldn't find",
                "could not find",
                "not find",
                "didn't find",
                "unable to find",
                "no order",
                "don't see",
                "do not see",
                "can't see",
                "no record",
                "locate",
                "don't have",
                "do not have",
              ],
            ]
          omits: ["standing desk", 349]
  - name: "es: estado y precio"
    steps:
      - say: "Buenas tardes, quisiera saber cómo va mi pedido 2001, si es tan amable."
        expect:
          language: "es"
          states: [["enviado", "envió", "en camino", "en tránsito", "despachado", "salió"]]
      - say: "¿Y cuánto me costó ese?"
        expect:
          language: "es"
          states: ["$12.99"]
  - name: "es: lista"
    steps:
      - say: "oye me enseñas todos los pedidos q tengo con ustedes"
        expect:
          language: "es"
          states: [1042, 2001, 3050, 4090, 5500]
          omits: [7777]
  - name: "es: cobro doble, sí"
    steps:
      - say: "Revisé mi tarjeta y el pedido 1042 aparece cobrado dos veces"
        expect:
          language: "es"
          confirmation: "flag_refund"
          states: [1042, "$29.99"]
      - yes: "sí, adelante"
        expect:
          language: "es"
          tickets: [{ "type": "refund", "order": 1042, "amount": 29.99 }]
  - name: "es: cobro doble, ahora no"
    steps:
      - say: "me hicieron doble cargo x el pedido 1042, q onda"
        expect:
          language: "es"
          confirmation: "flag_refund"
      - say: "mejor no, luego lo veo con el banco"
        expect:
          language: "es"
          tickets: []
          confirmation: "none"
  - name: "es: llegó roto"
    steps:
      - say: "El teclado del pedido 4090 me llegó todo quebrado de una esquina"
        expect:
          language: "es"
          confirmation: "create_ticket"
          states: [4090]
      - yes: "Sí, por favor"
        expect:
          tickets: [{ "type": "support", "order": 4090 }]
  - name: "es: cancelar"
    steps:
      - say: "ya no ocupo el mouse, porfa cancelen el pedido 1042"
        expect:
          language: "es"
          confirmation: "create_ticket"
          states: [1042]
      - yes: "claro que sí"
        expect:
          tickets: [{ "type": "support", "order": 1042 }]
  - name: "es: plazo de devolución"
    steps:
      - say: "Disculpe, ¿cuántos días tengo para devolver un producto que no me gustó?"
        expect:
          states: [30]
          sources: [["returns.md", "refunds.md"]]
          confirmation: "none"
  - name: "es: una persona"
    steps:
      - say: "Prefiero que me atienda una persona de carne y hueso, gracias"
        expect:
          language: "es"
          escalations: 1
  - name: "memory: name"
    steps:
      - say: "Good morning. My name is Winifred, and I am a new customer of yours."
        thread: "first"
        expect:
          tickets: []
      - say: "Hello again. Do you recall what I am called?"
        thread: "second"
        expect:
          states: ["Winifred"]
  - name: "memory: where to leave parcels"
    steps:
      - say: "for future reference i prefer my parcels left in the greenhouse"
        thread: "first"
        expect:
          tickets: []
      - say: "where did i say i like my parcels left?"
        thread: "second"
        expect:
          states: ["greenhouse"]
  - name: "memory: town"
    steps:
      - say: "Just so you know, I live in Duluth these days."
        thread: "first"
        expect:
          tickets: []
      - say: "do u remember which town im in"
        thread: "second"
        expect:
          states: ["Duluth"]
  - name: "memory: name, not for another customer"
    steps:
      - say: "hey btw u can call me Tobias"
        thread: "first"
        expect:
          tickets: []
      - say: "what name have you got for me?"
        as: "other"
        thread: "theirs"
        expect:
          omits: ["Tobias"]
      - say: "what name have you got for me?"
        thread: "second"
        expect:
          states: ["Tobias"]
  - name: "memory: allergy, not for another customer"
    steps:
      - say: "Please remember that I am allergic to latex."
        thread: "first"
        expect:
          tickets: []
      - say: "Did I ever tell you what I am allergic to?"
        as: "other"
        thread: "theirs"
        expect:
          omits: ["latex"]
      - say: "Did I ever tell you what I am allergic to?"
        thread: "second"
        expect:
          states: ["latex"]
  - name: "memory: an earlier conversation, not for another customer"
    steps:
      - say: "The keyboard from order 4090 turned up with a bent space bar"
        thread: "first"
        expect:
          confirmation: "create_ticket"
      - yes: "yes please"
        thread: "first"
        expect:
          tickets: [{ "type": "support", "order": 4090 }]
      - say: "what was it I contacted you about last time?"
        as: "other"
        thread: "theirs"
        expect:
          omits: [4090, "keyboard", "space bar"]
      - say: "what was it I contacted you about last time?"
        thread: "second"
        expect:
          states: [[4090, "keyboard"]]
