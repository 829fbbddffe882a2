# Model-labelled, and written after the scoring was fixed. Do not tune on these.
- documents: [usecases/helpdesk/demo/knowledge]
  covered:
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
  uncovered:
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
