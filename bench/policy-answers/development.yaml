# Model-labelled. The scoring was tuned on these. A covered question maps to a pattern that a right quote matches.
- documents: [usecases/helpdesk/demo/knowledge]
  covered:
    How long do refunds take?: 5 to 10 business
    when will i get my money back: 5 to 10 business
    how long does a refnud take: 5 to 10 business
    I sent the item back last week. How many days until the money shows up on my card?: 5 to 10 business
    What's your refund policy?: can get a refund|within 30 days
    how do I ask for a refund: To request a refund
    In which cases can I get reimbursed?: can get a refund
    Can you refund me on a different card?: different card
    Can I get store credit instead of a refund?: store credit
    My card expired, where will the refund go?: card has expired
    Do I get the shipping cost back too?: original shipping cost
    If I only send back one of the two things I bought, do I get part of the money?: return part of an order
    Do you give cash refunds?: in cash
    What is your return policy?: within 30 days
    how many days do i have to return something: 30 days
    Can I return something after 45 days?: after 30 days
    I changed my mind about the mouse, can I send it back?: changed your mind
    whats the retrun window: 30 days
    Can I return it if I already opened it?: opened or tried
    I threw away the box, can I still return it?: box is not required
    Can I return opened earbuds?: earbuds.*cannot be returned
    Are clearance items returnable?: final sale cannot
    Is there anything that can't be returned?: cannot be returned
    can i get a refund on a software license: Software licenses
    How do I return an item?: To start a return
    Where do I get a return label?: email you a return label
    I lost my receipt, is that a problem for returning?: do not need a receipt
    Who pays for return shipping?: \$5.99
    Are returns free?: \$5.99
    is there a restocking fee: restocking
    Can I swap it for another colour?: direct exchanges
    Do you do exchanges?: direct exchanges
    Can I return it?: within 30 days
    How long does shipping take?: 3 to 5
    how long is delivery usually: 3 to 5
    What delivery options do you have?: 3 to 5
    I need it by tomorrow, do you do overnight?: overnight
    how fast is express: 1 to 2
    How long would a desk take to arrive?: 7 to 10
    How much is shipping?: \$4.99
    Do you offer free delivery?: \$50
    how much does expres shiping cost: \$14.99
    What's the minimum spend to get free postage?: \$50
    If I order this morning will it go out today?: before 2 pm
    Do you deliver on Saturdays?: deliver on weekends
    Do you ship to Canada?: not ship internationally
    I live in Portugal, can you deliver here?: not ship internationally
    do you ship overseas: not ship internationally
    Can you deliver to Hawaii?: Hawaii
    Can I use a PO box?: PO boxes
    Can I pick up my order myself?: picked up in person
    Do you have a physical store?: no physical store
    Which courier do you use?: UPS
    Will I get a tracking number?: tracking link
    Do I have to sign for the package?: signature
    What if I'm not home when it's delivered?: nobody is home
    How long is the warranty?: 12-month
    do your products come with a guarantee: 12-month
    whats the waranty on chairs: 3 years
    Can I buy an extended warranty?: extended
    What does the warranty cover?: covers products that stop
    My keyboard stopped working after five months, will you fix it?: stop working|repair or replace
    I dropped my speaker in the pool. Is it covered by the warranty?: Water damage
    My speaker fell in the pool, am I covered?: Water damage
    spilled coffee on my keyboard, does warranty cover that: Water damage
    Is water damage covered?: Water damage
    I left my headphones out in the rain and now they're dead. Can I claim?: Water damage
    I dropped my monitor and the screen cracked, is that under warranty?: accidental damage
    My cat knocked the speaker off the shelf. Will the warranty pay for it?: accidental damage
    The battery doesn't last as long as it used to, is that covered?: wear and tear
    If I open it up and fix it myself do I lose the warranty?: voids
    What isn't covered by the warranty?: not cover
    How do I claim on the warranty?: To make a warranty claim
    How long does a repair take?: about 10 business
    Do I have to register my product?: register
    Is the warranty transferable?: new owner
    What payment methods do you accept?: Visa
    how can i pay: Visa
    do u take paypal: PayPal
    Is Amex ok?: American Express
    Can I pay with bitcoin?: not accept.*crypto
    Can I pay cash when it arrives?: not accept cash
    Can I pay in monthly instalments?: installment
    When do you take the money from my card?: charged when you place
    What happens if I get billed twice?: charged twice
    There's a pending charge on my statement, what is it?: temporary hold
    my card got rejected what should i do: declined, check
    Can I pay in euros?: US dollars
    Is tax included in the price?: sales tax
    Is it safe to enter my card on your site?: encrypted
    Do you store my credit card number?: never see or store
    What's your cancellation policy?: before it ships
    Is there a fee if I cancel?: no fee
    i want to check the cancelation penalty: no fee
    Can I cancel after it has shipped?: cannot be cancelled
    How do I cancel an order?: To cancel or change
    Will I get all my money back if I cancel?: refunded in full
    I typed the wrong address, can it be changed?: change the delivery address
    Can I add something to an order I already placed?: add or remove
    What if my item arrives broken?: arrives damaged
    How long do I have to report damage?: 14 days
    What do I do if you send me the wrong thing?: receive the wrong item
    What happens if a part is missing from the box?: part is missing
    What happens if my delivery is late?: late or delayed
    What if my package gets lost in the mail?: lost in transit
    Tracking says delivered but there's nothing on my porch: says delivered
    What personal information do you collect?: We collect
    Do you sell my data?: never sell
    who do you share my details with: share your data only
    How long do you keep my information?: 7 years
    How can I delete my account?: privacy@example.com
    How do I stop getting your newsletter?: unsubscribe
    does your site use cookies: cookies
    What's your privacy policy?: personal data
    What are your opening hours?: 9 am
    when is customer service available: 9 am
    Are you open on Sunday?: closed on weekends
    What's your email address?: support@example.com
    Is there a phone number I can call?: not have a phone
    How do I get in touch with you?: support@example.com
    How quickly do you answer emails?: within 2 business days
    Where can I file a complaint?: make a complaint
    Hi there! Quick question, I'm buying a present for my nephew and I'm not sure he'll like it. How long would we have to return it?: 30 days
    Can I return a webcam I bought two weeks ago?: 30 days
    Is there a warranty on the paper shredder?: 12-month
    what's the guarantee on your monitors: 12-month
    Could you tell me roughly when a reimbursement normally lands in my bank?: 5 to 10
    refund timeline?: 5 to 10
    return policy: 30 days
    shipping times: 3 to 5
    payment options: Visa
    warranty info please: 12-month|warranty covers
    tell me about your shipping options: 3 to 5
    I'd like to know which cards you take: Visa
    I want to see in what situations I can ask for a refund: can get a refund
    help me check the cancellation charges: no fee
    I was wondering whether you deliver to Alaska: Alaska
    Sorry to bother you, but does it cost anything to cancel?: no fee
    I'm moving next week. Is it possible to update the shipping address?: change the delivery address
    My boss needs these by Friday so is there a faster shipping option?: express
    We're a small office in Toronto. Do you ship outside the US?: not ship internationally
    It was a birthday gift and it's still sealed. Can it be returned?: 30 days
    My toddler threw the mouse in the toilet. Does the warranty help?: Water damage
    if my headset gets wet is it still under guarantee: Water damage
    Someone stole my laptop, does the warranty cover that?: theft
    Are scratches covered?: wear and tear
    The toner is opened but I bought the wrong one. Can I send it back?: toner.*cannot
    Will you charge me to send something back?: \$5.99
    Do refunds go to my original card?: original payment
    Can an order be refunded twice?: refunded again
    Can I use two cards for one order?: split between
    can I pay by bank transfer: not accept.*bank transfers
    Do you accept Apple Pay?: Apple Pay
    What currency are your prices in?: US dollars
    What's the cutoff for same day dispatch?: before 2 pm
    My tracking link isn't updating, is that normal?: 24 hours
    Do you use FedEx?: FedEx
    Is my personal info secure with you?: encrypted
    Can I get a copy of the data you hold on me?: copy of your personal data
    Are you open on holidays?: closed on weekends
    What time does support close?: 6 pm
    Should I send pictures of the damage?: photos
    Until when can I cancel?: before it ships
    Can I change the quantity after ordering?: quantity
    What's the usual wait for a refund?: 5 to 10
    how soon is the money returned to me after a refund is approved: 5 to 10
    Are refunds instant or do they take a while?: 5 to 10
    hw long for refund: 5 to 10
    Could you explain the refund rules?: can get a refund
    Am I entitled to my money back if the parcel never came?: never arrives
    what do i need to do to request a refund: To request a refund
    Will the refund go to my PayPal or somewhere else?: original payment
    I closed that bank card, how will you refund me?: expired or been closed
    Is the delivery fee refundable?: original shipping cost
    Do you do partial refunds?: return part of an order
    How long is the return period?: 30 days
    It's been six weeks. Too late to return the chair?: 30 days
    i just dont like it, can i return it: changed your mind
    Does it need to be in the original packaging to go back?: box is not required
    I've used the keyboard for a couple of days, is a return still possible?: opened or tried
    are ink cartridges returnable: cartridges.*cannot
    Which items are excluded from returns?: cannot be returned
    What's the process for sending something back?: To start a return
    Do I have to pay postage on a return?: \$5.99
    Do I need proof of purchase to return?: do not need a receipt
    Could I exchange the mouse for a different model?: direct exchanges
    How many days does standard delivery take?: 3 to 5
    Is same day delivery available?: same-day
    what are your shipping rates: \$4.99
    How much extra is the fast shipping?: \$14.99
    At what amount does shipping become free?: \$50
    How quickly do you dispatch orders?: before 2 pm
    Will anything be delivered on a Sunday?: deliver on weekends
    Hello, I'm in New Zealand. Can I order from you?: internationally
    is international shiping available: internationally
    Do you send to P.O. boxes?: PO boxes
    Can I come and collect it?: picked up in person
    Who delivers your parcels?: UPS
    How can I track a shipment?: tracking link
    Is a signature required?: signature
    Nobody will be in during the day, what will the courier do?: nobody is home
    How many months of warranty do I get?: 12-month
    Does the standing desk have a warranty?: 3 years
    Can I extend the warranty?: extended
    If it breaks by itself in the first year do you replace it?: repair or replace|12-month
    My speaker took a swim in the bathtub. Is that a warranty case?: Water damage
    Knocked a glass of juice over the keyboard, will the guarantee cover it?: Water damage
    Does the warranty include liquid damage?: Water damage
    I stepped on my headphones. Covered?: accidental damage
    Is wear and tear under warranty?: wear and tear
    Will a third party repair void my warranty?: voids
    how to make a warrenty claim: To make a warranty claim
    If I sell the chair does the buyer keep the warranty?: new owner
    Which ways can I pay?: Visa
    Do you take Mastercard?: Mastercard
    is google pay supported: Google Pay
    Can I send you a check?: not accept.*checks
    Is there a buy now pay later option?: installment
    Am I charged straight away or when it ships?: charged when you place
    What's your policy on duplicate charges?: charged twice
    Why was my payment declined?: declined, check
    Do you charge sales tax?: sales tax
    Can I be billed in Canadian dollars?: US dollars
    How secure is checkout?: encrypted
    Does cancelling cost anything?: no fee
    Am I allowed to cancel an order?: before it ships
    It's already on its way. Can I still cancel?: cannot be cancelled
    Is it possible to have it sent to a different address after ordering?: change the delivery address
    Can I remove one product from my order?: add or remove
    What's your policy if something is damaged in transit?: arrives damaged
    What if I get a different product than I ordered?: wrong item
    what do you do about lost parcels: lost in transit
    What if someone steals the package from my doorstep?: stolen
    What should I do if the order is delayed?: late or delayed
    What data do you have about me?: We collect|copy of your personal
    Will you pass my details to other companies?: share your data only|never sell
    How do I get my data erased?: privacy@example.com
    I keep getting promotional emails, how do I opt out?: unsubscribe
    Do you track me with cookies?: cookies
    What hours is your support team working?: 9 am
    is anyone there on saturdays: closed on weekends
    How can I reach customer service?: support@example.com
    Can I ring you?: phone number to call
    How long until someone replies to my ticket?: 2 business days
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
    - Where do I download my invoice?
    - Could you put my company name on the bill?
    - My password reset email never arrived
    - Can I turn on two-factor authentication?
    - Can you wrap it as a present?
    - Is gift wrap free?
    - Will you beat a competitor's price?
    - How do I redeem my points?
    - Any discount for seniors?
    - Can I use two coupons on one order?
    - Do you have internships?
    - What do you pay your warehouse staff?
    - Do you carry ergonomic footrests?
    - When will the keyboard be back in stock?
    - What's the range of the Bluetooth speaker?
    - Is the mouse rechargeable?
    - How tall is the standing desk?
    - How do I clean the keyboard?
    - Can you install the software for me?
    - Will you take away my old desk?
    - Do you have a Black Friday deal?
    - Can I become a reseller?
    - Is your shipping carbon neutral?
    - Do you have an Instagram?
    - Is the website available in Spanish?
    - Can I save items to a wishlist?
    - Can I get a quote for twenty chairs?
    - Do you offer leasing?
    - Who is your CEO?
    - Are your cables certified?
    - What's the score in the football?
    - How long is the flight to Paris?
    - How do I cancel my Netflix?
    - What's the return on index funds?
    - How much does a stamp cost?
    - When is the next public holiday?
    - How do I treat water damage on a ceiling?
    - What is express js?
    - Write me a poem about shipping containers
    - Can you do my taxes?
    - How do I delete a file in Linux?
    - what day is it
    - I missed my bus
    - Do you like cookies?
    - Is Alaska cold?
    - Play some music
    - blah blah
    - not sure
    - the thing from before
    - can you check
    - Send me an invoice.
    - Can I get an invoice for my order?
    - I need a VAT invoice for my company
    - How do I reset my password?
    - I can't log in to my account
    - How do I change my password?
    - Do you offer gift wrapping?
    - How much does gift wrapping cost?
    - Can you include a gift message with the delivery?
    - Do you price match?
    - I found it cheaper elsewhere, will you refund the difference?
    - What is your price matching policy?
    - Is there a loyalty program?
    - Do you have a student discount?
    - My promo code doesn't work
    - Are you hiring?
    - How do I apply for a job in your support team?
    - Do you sell gift cards?
    - Can I pay with a gift card?
    - Do you sell laptops?
    - Is the standing desk in stock?
    - How much is the wireless mouse?
    - What colors does the office chair come in?
    - Does the keyboard work with a Mac?
    - How do I pair the speaker with my phone?
    - How long is the USB-C cable?
    - How long does the battery last?
    - Is the speaker waterproof?
    - How much weight can the chair hold?
    - Do you assemble the desk for me?
    - Do you recycle old electronics?
    - Is your packaging recyclable?
    - Do you have a trade-in program?
    - Do you offer bulk pricing for businesses?
    - Do you have an affiliate program?
    - When is your next sale?
    - Do you have a mobile app?
    - How do I create an account?
    - How do I change my username?
    - How do I leave a product review?
    - Who owns this company?
    - Where are your products made?
    - Can I rent a projector?
    - Do you sell refurbished items?
    - Can I preorder the new model?
    - Where can I download the manual?
    - What is your environmental policy?
    - What's your policy on charity donations?
    - Can I get my name engraved on it?
    - Is there an age limit to order?
    - What's the weather like today?
    - Tell me a joke
    - Who won the game last night?
    - What time is it in Tokyo?
    - How long does it take to boil an egg?
    - How much water should I drink a day?
    - Give me a recipe for chocolate chip cookies
    - When is my tax return due?
    - How do I return a value from a Python function?
    - What is the exchange rate for the yen?
    - How do I get a visa for India?
    - How do I change a flat tire?
    - Cancel my dentist appointment
    - What's the largest ship in the world?
    - How do I charge an electric car?
    - Should I buy bitcoin?
    - What's the capital of Canada?
    - Order me a pizza
    - I'm late for work
    - My heart is broken
    - asdfgh
    - hmm
    - help
    - I have a question
    - what about the other one
    - it doesn't make sense
    - order
    - "12345"
    - how long
    - what do you think
    - How do I change my billing name?
    - Can I change the language of the website?
    - How do I change the batteries in the mouse?
    - How much does the office chair cost?
    - How much does assembly cost?
    - What size is the desk?
    - Is there a fee to open an account?
    - How long have you been in business?
    - How many people work on your team?
    - Can I order from a printed catalog?
    - Do you accept purchase orders from schools?
    - Do you sell printer ink?
    - Which keyboard is best for gaming?
    - Can you send me a free sample?
    - What is your policy on pets in the office?
    - Why is your website so slow?
    - Do you have a referral bonus?
    - Where do I update my printer drivers?
    - What's my credit score?
    - What is the interest rate on my credit card?
    - How do I open a bank account?
    - Track my flight
    - When does the post office close?
    - How do I remove a stain from a carpet?
    - I lost my keys
    - My phone won't turn on
    - Call my sister
    - What's the time difference with London?
    - How much does a house cost in Hawaii?
    - Is it going to rain this weekend?
    - When does the new season of that show arrive?
    - How do I fix a leaking tap?
    - Write an email to my landlord
    - What's a good holiday destination?
    - How many states are there?
    - You're wrong
    - are you free tonight
    - can you change it
    - how much
    - what is the policy
- documents: [bench/policy-answers/gym]
  covered:
    Can I just turn up or do I have to reserve?: Walk-ins
    We're a group of twelve, do we need a booking?: must book
    Can my 7 year old climb?: age of five
    What's the minimum age?: age of five
    Can kids use the weights room?: not allowed in the weights
    Where can I park my car?: 20 free spaces
    Is there somewhere to leave my bike?: Bicycles
    Are dogs allowed?: dog.*No, apart
    what clothes do i need: Loose
    Can I climb barefoot?: not permitted
    Do you have showers?: hot showers
    Do I need a padlock for the lockers?: padlock
    I left my jacket there last week, do you keep lost property?: four weeks
    Can I get a coffee there?: cafe serves
    Can I bring my own lunch?: own food
    Can we bring beer?: Alcohol is forbidden
    How much is a day pass?: \$18
    What does a monthly membership cost for students?: \$50
    Can I hire shoes?: Shoes can be rented
    How do I cancel my membership?: 30 days
    Can I get a refund on my annual pass?: non-refundable.*However
    Can I pause my membership while I'm injured?: freeze
    Can members bring a guest?: guest visit
    Is there a sauna?: sauna
    Is personal coaching included?: Not included.*coaching
    Do you have lessons for beginners?: beginners' course
    How much is the beginner course?: \$35
    What time do you close on Sunday?: 8 pm at weekends
    Are you open at Christmas?: shut on Christmas
    How often do you change the routes?: every two weeks
  uncovered:
    - Do you have a swimming pool?
    - Is there wifi?
    - Do you host birthday parties?
    - How high are the walls?
    - Can I pay by card?
    - Is the building wheelchair accessible?
    - Do you sell gift vouchers?
    - Which bus stops nearby?
    - Can I climb while pregnant?
    - Do you provide towels?
    - How long does shipping take?
    - What is the warranty on a rope?
    - Do you run outdoor climbing trips?
    - Are you looking for instructors?
    - Can I take photos inside?
    - Is the gym air conditioned?
    - How do I train my dog to sit?
    - What's the best way to make coffee?
    - Who first climbed Everest?
    - How do I pass my driving test?
- documents: [bench/policy-answers/boutique]
  covered:
    How long does delivery take?: two to four
    How much is shipping?: £3.50
    Is there free delivery?: £60
    Do you ship to Ireland?: Ireland
    Will I have to pay customs?: import duties
    What's your returns policy?: 28 days
    how long do i have to return a dress: 28 days
    I took the tags off, can I still return it?: tags attached
    Can I return earrings?: earrings are excluded
    Can I return a bikini?: Swimwear
    Can I get a refund on a sale item?: not refunded
    When will I get my refund?: allow a week
    Do the dresses fit true to size?: run small
    What's the largest size you do?: 6 to 22
    Can you shorten trousers?: hemmed
    How much are alterations?: £10
    Can I return something that was altered?: Altered garments
    How should I wash a wool jumper?: by hand
    Can silk go in the tumble dryer?: Never tumble
    Do you sell gift cards?: Gift vouchers
    when does my voucher expire: 18 months
    Is the cotton organic?: organic
    Where are your clothes made?: Portugal
    Do you use real leather?: never use
  uncovered:
    - Do you take PayPal?
    - Can I cancel my order?
    - What are your opening hours?
    - Do you have a warranty?
    - Do you sell wedding dresses?
    - Do you have this in blue?
    - Is there a student discount?
    - Can I book a personal stylist?
    - How do I wash my car?
    - What size is a football pitch?
    - What's the weather in Portugal?
    - Do you sell my data?
    - Are the earrings nickel free?
    - How much are the trousers?
- documents: [usecases/helpdesk/demo/knowledge, bench/policy-answers/additions]
  covered:
    Do you offer gift wrapping?: \$3.50
    How much does it cost to have a present wrapped?: \$3.50
    Can you gift wrap a desk?: Furniture cannot
    Do you price match?: match the price
    I saw it cheaper at another retailer, will you match it?: match the price
    Will you match an auction price?: auctions do not
    Is there a student discount?: 10% off
    I'm a teacher, do I get anything off?: 10% off
    Do you recycle old electronics?: recycling
    can i recycle a swollen battery with you: not accepted
    What do you charge for recycling?: no charge
  uncovered:
    - Is there a military discount?
    - Do you sell gift cards?
    - Do you sell batteries?
    - What's the best school in town?
    - Do you have a loyalty card?
- documents: [bench/policy-answers/florist]
  covered:
    How far do you deliver?: 15 miles
    What's the delivery charge?: \$9
    Can I get flowers delivered today?: same day
    Can I choose a delivery time?: exact time
    Can you deliver to a hospital?: hospitals
    What if she isn't home?: neighbor
    How long will the flowers last?: seven days
    My roses wilted after three days, will you replace them?: replace them
    Are tulips covered by the guarantee?: not apply to tulips
    What happens if a flower is out of season?: another of the same
    How often should I change the water?: every other day
    Are lilies safe for my cat?: poisonous
    Do you do weddings?: Wedding consultations
    Can I get my wedding deposit back?: not refundable
    How much is the weekly subscription?: \$30
    Can I skip a week?: skip a delivery
    Will they know who sent it?: never reveal
    can i send it anonymously: never reveal
  uncovered:
    - Do you sell balloons?
    - Can I pay with PayPal?
    - Do you run flower arranging classes?
    - Are your flowers organic?
    - How much is a dozen roses?
    - Do you sell houseplants?
    - Can I return the vase?
    - What should I wear to a wedding?
    - Why does my cat sleep so much?
    - Where is the nearest hospital?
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
