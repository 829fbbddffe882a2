# Model-labelled, and written after the scoring was fixed. Do not tune on these.
- documents: [usecases/helpdesk/demo/knowledge]
  covered:
    How long will it be before I'm refunded?: 5 to 10
    refund processing time: 5 to 10
    My refund got approved on Monday, when should I expect it?: 5 to 10
    how lnog do refunds usually take: 5 to 10
    Under what conditions do you give refunds?: can get a refund
    Is a refund possible after two months?: 30 days
    How would I go about getting a refund?: To request a refund
    Who decides whether I get refunded?: team reviews
    Does the money go back on the same card?: original payment
    Could the refund be paid to my wife's card instead?: different card
    Will you refund what I paid for shipping?: original shipping cost
    What's the deadline for returns?: 30 days
    Do you take returns?: 30 days
    I don't need the cable any more. Is it OK to return it?: 30 days
    can i retrun an opened item: opened or tried
    The box got recycled, does that matter for a return?: box is not required
    Is final sale stuff returnable?: final sale cannot
    Can software be returned?: Software licenses
    How do I send an item back?: To start a return
    Do you provide a return label?: return label
    How much does it cost to return something?: \$5.99
    Any restocking charges?: restocking
    I'd rather exchange than get a refund, is that an option?: direct exchanges
    What's your shipping policy?: 3 to 5|\$4.99
    How fast can you get it to me?: 1 to 2
    how long does express take: 1 to 2
    How long is delivery for a chair?: 7 to 10
    What do you charge for delivery?: \$4.99
    Is shipping free over a certain amount?: \$50
    Do orders ship on the same day?: before 2 pm
    Do you ship on holidays?: public holidays
    Can you ship to Germany?: not ship internationally
    Which countries do you deliver to?: 50 states|internationally
    Is local pickup available?: picked up in person
    Do you ship with UPS?: UPS
    When do I get my tracking info?: tracking link
    Will the driver leave it if I'm out?: nobody is home
    What warranty do you offer?: 12-month
    When does the warranty start?: day of delivery
    How long are chairs guaranteed for?: 3 years
    Are manufacturing defects covered?: defects|develop a fault
    My mouse died after 3 months. Is that under warranty?: stop working|repair or replace|12-month
    The speaker got soaked at the beach, will the warranty cover it?: Water damage
    I spilt tea all over my keyboard. Am I covered?: Water damage
    does warranty cover dropping it: accidental damage
    What voids the warranty?: voids
    What do I need for a warranty claim?: To make a warranty claim
    Is warranty registration required?: register
    What forms of payment do you take?: Visa
    Can I use a debit card?: debit cards
    Is PayPal accepted?: PayPal
    do you do cash on delivery: not accept cash
    Can I spread the cost over several months?: installment
    When will my card be charged?: charged when you place
    What do you do if a customer is charged two times?: charged twice
    My payment didn't go through, what now?: declined, check
    Do prices include VAT?: sales tax
    Are my card details safe?: encrypted
    Is there a cancellation charge?: no fee
    How late can I cancel?: before it ships
    Can an order be changed once it's placed?: before (it|the order) ships
    Can I upgrade to express after ordering?: shipping speed
    How long does a refund take for a cancelled order?: 5 to 10
    What happens if it turns up smashed?: arrives damaged
    How soon must I tell you about a wrong item?: wrong item
    What if some accessories are missing?: part is missing
    what happens if my order never shows up: never arrives
    It says delivered but I can't find the parcel, what do I do?: says delivered
    What do you do with my personal data?: use your personal data
    Is my data shared with third parties?: share your data only
    For how long are order records stored?: 7 years
    Can you delete my personal information?: privacy@example.com
    How can I unsubscribe?: unsubscribe
    When is support open?: 9 am
    Do you work weekends?: weekends
    How do I contact you?: support@example.com
    Do you have phone support?: phone number to call
    What's your response time for emails?: within 2 business days
    I'd like to complain, how do I do that?: make a complaint
    hey, sorry, dumb question, but can I still cancel if it hasn't shipped yet?: before it ships
  uncovered:
    - I need last month's invoice
    - Can the invoice be reissued with a different address?
    - Where do I change the password on my account?
    - My account is locked
    - Do you do gift wrapping for Christmas?
    - Can I add a greeting card?
    - Another shop has it for less, can you match that?
    - Is there a rewards card?
    - Do nurses get a discount?
    - Where do I enter a discount code?
    - Any openings in your warehouse?
    - Can I send you my CV?
    - Do you stock monitors?
    - Is the chair available in grey?
    - What switches does the keyboard use?
    - Does the cable support fast charging?
    - How loud is the speaker?
    - Which desk would you recommend?
    - Do you buy used equipment?
    - Can I try the chair before buying?
    - Do you offer business accounts?
    - Do you sponsor events?
    - Are your products ethically sourced?
    - Is there a minimum order?
    - How do I update the firmware?
    - Can I get a product demo?
    - Do you have a blog?
    - What are your best sellers?
    - Can I get notified when prices drop?
    - Why did you change your logo?
    - Will it snow tomorrow?
    - How long should I cook rice?
    - Who is the president of France?
    - How much is a flight to Hawaii?
    - How do I pay a parking ticket?
    - Can I return a library book late?
    - What is a data scientist?
    - How do I repair a bike chain?
    - What's 15 percent of 80?
    - Recommend a good film
    - When did the Titanic sink?
    - How do credit cards work?
    - Set an alarm for 6 am
    - I dropped my sandwich
    - Translate hello into German
    - What is the meaning of life?
    - ???
    - never mind
    - what do you mean
    - it's about the thing I bought
- documents: [bench/policy-answers/guesthouse]
  covered:
    What time is check-in?: 3 pm
    Can I check out late?: \$25
    Can I leave my bags with you?: store luggage
    Is breakfast included?: included
    When is breakfast served?: "7:30"
    Do you have gluten free options?: Gluten-free
    What's your cancellation policy?: 48 hours
    Can I cancel an August booking for free?: never refunded
    Is there wifi?: wifi
    Do the rooms have a hairdryer?: hair dryer
    Can we get a cot for the baby?: Cots
    Is there an elevator?: no lift
    Are you wheelchair accessible?: wheelchairs
    Can I smoke in my room?: not allowed
    Can I bring my dog?: Small pets
    How far is the train station?: ten-minute
    Can you pick us up from the airport?: airport transfer
    how much is the airport transfer: \$40
  uncovered:
    - Is there a pool?
    - Do you have parking?
    - Do you serve dinner?
    - Do the rooms have air conditioning?
    - Can I pay by card?
    - Is there a laundry service?
    - How much is a double room?
    - What's a healthy breakfast?
    - How do I quit smoking?
    - When is the next train to Boston?
