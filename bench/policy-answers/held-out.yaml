# Model-labelled, and written after the scoring was fixed. Do not tune on these.
- documents: [usecases/helpdesk/demo/knowledge]
  covered:
    So how long am I looking at for the refund?: 5 to 10
    refund turnaround pls: 5 to 10
    HOW MANY DAYS TILL I GET MY MONEY BACK: 5 to 10
    When can I expect to be reimbursed for the headset?: 5 to 10
    how long do refudns normaly take: 5 to 10
    Once you approve it, how soon is the refund in my account?: 5 to 10
    Is a refund going to take weeks?: 5 to 10
    whats the hold up with refunds, how long do they need: 5 to 10
    How long does it take for the money to come back to my Visa?: 5 to 10
    what's the timescale on a refund: 5 to 10
    What's the longest I can keep something and still return it?: 30 days
    returns deadline: 30 days
    I've had the router 20 days, can it still go back for a refund?: 30 days
    how long is the bloody return window: 30 days
    HOW MANY DAYS TO RETURN AN ITEM: 30 days
    I want to know how to send my order back: To start a return
    Do I get charged for the return label?: \$5.99
    I unboxed it already, can I return it anyway?: opened or tried
    can clearance stuff be returned: final sale cannot
    Is it possible to exchange for a bigger size?: direct exchanges
    Which account does my refund get paid to?: original payment
    wat does delivery cost: \$4.99
    How much would postage be on a small order?: \$4.99
    Is there a charge for shipping?: \$4.99
    express shipping price: \$14.99
    How long does standard post take?: 3 to 5
    shipping time?: 3 to 5
    Roughly how many days until an order is delivered?: 3 to 5
    what's the lead time on delivering a desk: 7 to 10
    Can you send an order to Japan?: not ship internationally
    any deliveries on sunday?: deliver on weekends
    What carrier do you ship with?: UPS
    Does someone need to sign for the delivery?: signature
    how long's the guarantee on a webcam: 12-month
    WARRANTY LENGTH?: 12-month
    Tipped a mug of tea onto my laptop. Is that covered by the warranty?: Water damage
    my earphones went in the bath, does the guarantee cover that: Water damage
    I dropped the damn tablet down the stairs, is that covered?: accidental damage
    Is a weak battery after a year covered by the warranty?: wear and tear
    If a local shop repairs it, is the warranty void?: voids
    How do I put in a warranty claim?: To make a warranty claim
    which payment methods can I use: Visa, Mastercard
    DO YOU ACCEPT PAYPAL: Visa, Mastercard
    Is Mastercard fine?: Visa, Mastercard
    what are the ways I can pay u: Visa, Mastercard
    Could I pay in ethereum?: not accept cash
    do you have payment plans: installment
    At what point do you charge my card?: charged when you place
    Will tax be added on top?: sales tax
    will I be penalised for cancelling: no fee
    Up to what point can I cancel an order?: before it ships
    can i edit my delivery adress: change the delivery address
    What time does your support open in the morning?: 9 am
    r u open on friday: 9 am
    when does customer service close for the day: 9 am
    support hours?: 9 am
    Is support open Saturday?: closed on weekends
    Have you got a number I could phone?: phone number to call
    what email can I reach you at: support@example.com
    How long before I hear back about my ticket?: Our team replies
    please quit sending me your newsletters: unsubscribe
    How do I get off your email list?: unsubscribe
    Whereabouts is your store?: no physical store
    Do you have a shop I can walk into?: no physical store
    are you selling my personal info: never sell
    I want my data wiped, how?: privacy@example.com
    What's the policy if it shows up cracked?: arrives damaged
    What happens when the courier loses my parcel?: lost in transit
    who do I complain to: make a complaint
    What are cookies used for on your website?: cookies
  uncovered:
    - What's the turnaround on a price quote?
    - how long does the mouse battery last
    - How long does setup take for the printer?
    - when does the summer sale start
    - What time does the pharmacy open?
    - is the DMV open on saturday
    - where is the serial number
    - Where is your warehouse?
    - where are my invoices
    - what's the manufacturer's phone number
    - stop asking me questions
    - STOP
    - WHY IS THIS CHAIR SO EXPENSIVE
    - this damn keyboard is too loud
    - is the desk safe for a treadmill
    - Is the cable suitable for an iPad?
    - I spilled wine on the carpet, what gets it out?
    - Does my home insurance cover laptops?
    - hw do i chnge my avatar
    - do you take Venmo
    - Can I pay with airline miles?
    - Do you have a veterans discount?
    - how many days are in a leap year
    - How long is a marathon?
    - eta on the firmware update?
    - How soon will the headset be restocked?
    - Can I get a receipt emailed for my accountant?
    - Do you deliver groceries?
    - Can you hold an item for me?
    - Is there a senior day on Tuesdays?
    - what's your wifi password
    - Do you repair bicycles?
    - who founded the company
    - Can I get the chair in leather?
    - how do I return to the home page
    - are you a real person
    - what's the time in Denver
    - tuesday
    - I hate waiting
    - Do you offer training courses?
