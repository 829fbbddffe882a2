# Model-labelled, and tuned on: the commonest questions in many wordings, and near misses of them.
- documents: [usecases/helpdesk/demo/knowledge]
  covered:
    How long does a refund take?: ^(A refund takes|A cancelled order is refunded)
    whats the turnaround on refunds: ^(A refund takes|A cancelled order is refunded)
    refund time?: ^(A refund takes|A cancelled order is refunded)
    why do refunds take forever, how long is it: ^(A refund takes|A cancelled order is refunded)
    hw long do refnds take: ^(A refund takes|A cancelled order is refunded)
    HOW LONG DO REFUNDS TAKE: ^(A refund takes|A cancelled order is refunded)
    how long does the damn refund take: ^(A refund takes|A cancelled order is refunded)
    WHERE THE HELL IS MY MONEY, HOW LONG DO REFUNDS TAKE: ^(A refund takes|A cancelled order is refunded)
    refund eta: ^(A refund takes|A cancelled order is refunded)
    What's the ETA on a refund?: ^(A refund takes|A cancelled order is refunded)
    refund processing times: ^(A refund takes|A cancelled order is refunded)
    How many working days for a refund?: ^(A refund takes|A cancelled order is refunded)
    when do i get refunded: ^(A refund takes|A cancelled order is refunded)
    when should I see the refund in my bank account: ^(A refund takes|A cancelled order is refunded)
    How long till the money is back on my card?: ^(A refund takes|A cancelled order is refunded)
    how quick are refunds: ^(A refund takes|A cancelled order is refunded)
    Are refunds fast?: ^(A refund takes|A cancelled order is refunded)
    What's the time frame for getting my money back?: ^(A refund takes|A cancelled order is refunded)
    How much time does it take to process a refund?: ^(A refund takes|A cancelled order is refunded)
    how long b4 i get my refund: ^(A refund takes|A cancelled order is refunded)
    How long will the refund for my keyboard take?: ^(A refund takes|A cancelled order is refunded)
    I returned a shredder last week, when can I expect the refund?: ^(A refund takes|A cancelled order is refunded)
    Any idea how long refunds are taking at the moment?: ^(A refund takes|A cancelled order is refunded)
    how long does it take for a refund to hit my account: ^(A refund takes|A cancelled order is refunded)
    How long for the refund to clear?: ^(A refund takes|A cancelled order is refunded)
    Does a refund take long?: ^(A refund takes|A cancelled order is refunded)
    is it days or weeks for a refund: ^(A refund takes|A cancelled order is refunded)
    refund how long: ^(A refund takes|A cancelled order is refunded)
    By when will I be reimbursed?: ^(A refund takes|A cancelled order is refunded)
    what's the waiting time for refunds: ^(A refund takes|A cancelled order is refunded)
    How long do I have to wait to get my money back?: ^(A refund takes|A cancelled order is refunded)
    Hello, could you tell me roughly how many days a refund usually needs?: ^(A refund takes|A cancelled order is refunded)
    in how many days money is come back after refund: ^(A refund takes|A cancelled order is refunded)
    ugh this is ridiculous, how long does a bloody refund take: ^(A refund takes|A cancelled order is refunded)
    how lng does a refun take: ^(A refund takes|A cancelled order is refunded)
    When will the refund be credited?: ^(A refund takes|A cancelled order is refunded)
    How soon do you issue refunds?: ^(A refund takes|A cancelled order is refunded)
    What is the lead time on a refund?: ^(A refund takes|A cancelled order is refunded)
    how long until the funds are back in my account: ^(A refund takes|A cancelled order is refunded)
    Will my refund arrive this week?: ^(A refund takes|A cancelled order is refunded)
    how long does it take you guys to refund ppl: ^(A refund takes|A cancelled order is refunded)
    refund speed: ^(A refund takes|A cancelled order is refunded)
    How long am I going to be waiting for my refund?: ^(A refund takes|A cancelled order is refunded)
    when does the refund come through: ^(A refund takes|A cancelled order is refunded)
    what kind of wait should I expect for a refund: ^(A refund takes|A cancelled order is refunded)
    How quickly will you pay me back?: ^(A refund takes|A cancelled order is refunded)
    refunds - how many days?: ^(A refund takes|A cancelled order is refunded)
    how long does refunding take: ^(A refund takes|A cancelled order is refunded)
    Roughly how long is the refund process?: ^(A refund takes|A cancelled order is refunded)
    When will I see my money again?: ^(A refund takes|A cancelled order is refunded)
    refund duration: ^(A refund takes|A cancelled order is refunded)
    is the refund immediate: ^(A refund takes|A cancelled order is refunded)
    how long for paypal refunds: ^(A refund takes|A cancelled order is refunded)
    How long do credit card refunds take?: ^(A refund takes|A cancelled order is refunded)
    still waiting on my refund, how long does it normally take??: ^(A refund takes|A cancelled order is refunded)
    when are refunds paid out: ^(A refund takes|A cancelled order is refunded)
    What's the expected date for my refund?: ^(A refund takes|A cancelled order is refunded)
    How many days after you get my return will I be refunded?: ^(A refund takes|A cancelled order is refunded)
    how logn do refudns take: ^(A refund takes|A cancelled order is refunded)
    just wondering how long reimbursements take, cheers: ^(A refund takes|A cancelled order is refunded)
    My refund hasn't shown up yet, how long should it take?: ^(A refund takes|A cancelled order is refunded)
    whens my refund coming: ^(A refund takes|A cancelled order is refunded)
    how long will it take to get my $30 back: ^(A refund takes|A cancelled order is refunded)
    What is the average delay for a refund?: ^(A refund takes|A cancelled order is refunded)
    can you give me a ballpark on how long a refund takes: ^(A refund takes|A cancelled order is refunded)
    I need the cash for rent. How fast is a refund?: ^(A refund takes|A cancelled order is refunded)
    refund when?: ^(A refund takes|A cancelled order is refunded)
    How long do I have to return something?: 30 days
    return window?: 30 days
    what's the time limit on returns: 30 days
    How many days do I get to send it back?: 30 days
    WHATS THE RETURN WINDOW: 30 days
    how long can i wait before returning it: 30 days
    Is there a deadline for sending things back?: 30 days
    until when can I return my order: 30 days
    how long is your damn return period: 30 days
    return period: 30 days
    hw long do i hav to retrn: 30 days
    Can I still return it after three weeks?: 30 days
    Is it too late to return my monitor?: 30 days
    How long after delivery can I return an item?: 30 days
    What's the last day I can return it?: 30 days
    Do I have 30 days to return?: 30 days
    how late can I send it back: 30 days
    return timeframe: 30 days
    Within how many days must returns be made?: 30 days
    I got a lamp two weeks ago, can I still send it back?: 30 days
    How much time do I have for a return?: 30 days
    what is the cut-off for returns: 30 days
    Do you have a 60 day return policy?: 30 days
    can i return after a month: 30 days
    How long do I have to change my mind?: 30 days
    How long are returns accepted for?: 30 days
    time to return an item?: 30 days
    When does the return window close?: 30 days
    how many days for returns: 30 days
    Honestly how long have I got to return this stupid thing?: 30 days
    whats the latest i can return it: 30 days
    How long is the window to send stuff back?: 30 days
    how many days before I can't return it anymore: 30 days
    Is there a grace period for returns?: 30 days
    how long are items returnable: 30 days
    how long do I have to return a blender I got as a gift: 30 days
    shipping cost?: \$4.99|\$14.99
    HOW MUCH IS SHIPPING: \$4.99|\$14.99
    what's the delivery fee: \$4.99|\$14.99
    how much do u charge for postage: \$4.99|\$14.99
    Is delivery free?: \$4.99|\$14.99
    do I have to pay for shipping?: \$4.99|\$14.99
    hw much is shiping: \$4.99|\$14.99
    What does it cost to ship a keyboard?: \$4.99|\$14.99
    how much is the freaking shipping: \$4.99|\$14.99
    price of express delivery: \$4.99|\$14.99
    What are the shipping and handling charges?: \$4.99|\$14.99
    How much do I need to spend for free shipping?: \$4.99|\$14.99
    What's the free shipping threshold?: \$4.99|\$14.99
    delivery prices pls: \$4.99|\$14.99
    What's the cheapest shipping?: \$4.99|\$14.99
    how much will it cost to get it delivered: \$4.99|\$14.99
    what's p&p: \$4.99|\$14.99
    Is postage included in the price?: \$4.99|\$14.99
    how much to have it sent express: \$4.99|\$14.99
    delivery time?: 3 to 5|1 to 2
    shipping eta: 3 to 5|1 to 2
    HOW LONG DOES DELIVERY TAKE: 3 to 5|1 to 2
    whats the turnaround on shipping: 3 to 5|1 to 2
    how many days for delivery: 3 to 5|1 to 2
    hw long is shippng: 3 to 5|1 to 2
    How long do orders take to arrive?: 3 to 5|1 to 2
    How soon would I get it if I order?: 3 to 5|1 to 2
    how quick is your delivery: 3 to 5|1 to 2
    What's the transit time for standard shipping?: 3 to 5|1 to 2
    why does shipping take forever, how long is it: 3 to 5|1 to 2
    How long does it take to ship a mouse?: 3 to 5|1 to 2
    typical delivery timeframe: 3 to 5|1 to 2
    How many working days is express?: 3 to 5|1 to 2
    how long till my stuff gets here usually: 3 to 5|1 to 2
    what's the estimated delivery time: 3 to 5|1 to 2
    how long does it take for a package to arrive: 3 to 5|1 to 2
    When would an order normally arrive?: 3 to 5|1 to 2
    delivery estimate: 3 to 5|1 to 2
    I spilled coffee on my keyboard, is it covered?: Water damage
    is liquid damage under warranty: Water damage
    DOES THE WARRANTY COVER WATER DAMAGE: Water damage
    my mouse went through the washing machine, warranty?: Water damage
    My kid poured milk on the laptop, does the warranty cover it?: Water damage
    does warrnty cover spills: Water damage
    The speaker got wet, can I claim on the guarantee?: Water damage
    knocked my damn beer over the keyboard, am i covered: Water damage
    Are coffee spills covered?: Water damage
    headphones got drenched, is that covered: Water damage
    I dropped my monitor, is it covered?: accidental damage
    Is accidental damage covered?: accidental damage
    does the warranty cover drops: accidental damage
    I sat on my headphones, will the warranty pay?: accidental damage
    my laptop was stolen, am I covered by warranty: accidental damage
    If I lose it does the warranty replace it?: accidental damage
    I broke it by accident, is that under warranty?: accidental damage
    My dog chewed the cable, is it covered under warranty?: accidental damage
    is misuse covered: accidental damage
    It fell off the desk and cracked. Warranty?: accidental damage
    are scuffs covered by the warranty: wear and tear
    Does the guarantee cover a worn out battery?: wear and tear
    my chair is scratched, is that covered: wear and tear
    is normal wear covered: wear and tear
    Does opening it up void the warranty?: voids
    will modding my keyboard void the warranty: voids
    What invalidates the warranty?: voids
    warranty exclusions: not cover
    What's excluded from the warranty?: not cover
    what doesnt the warranty cover: not cover
    payment methods?: Visa, Mastercard
    WHAT PAYMENT METHODS DO YOU TAKE: Visa, Mastercard
    how do i pay: Visa, Mastercard
    what can I pay with: Visa, Mastercard
    Which cards do you accept?: Visa, Mastercard
    do you take credit cards: Visa, Mastercard
    wat paymnt methods do u accept: Visa, Mastercard
    can i pay by card: Visa, Mastercard
    ways to pay: Visa, Mastercard
    Is Visa accepted?: Visa, Mastercard
    can I use paypal: Visa, Mastercard
    Do you support Apple Pay?: Visa, Mastercard
    What types of payment are accepted?: Visa, Mastercard
    do u accept amex: Visa, Mastercard
    Can I pay for the chair with PayPal?: Visa, Mastercard
    what payment options are there: Visa, Mastercard
    how the hell do I pay you: Visa, Mastercard
    Do you take Discover?: Visa, Mastercard
    can i use gpay: Visa, Mastercard
    accepted payments: Visa, Mastercard
    Can I check out with Google Pay?: Visa, Mastercard
    do you acept mastercrd: Visa, Mastercard
    What are my options for paying?: Visa, Mastercard
    Can I pay with my debit card?: Visa, Mastercard
    how can I pay for my order: Visa, Mastercard
    What payment types do you have?: Visa, Mastercard
    is paypal an option: Visa, Mastercard
    do you take plastic or paypal: Visa, Mastercard
    Do you take cash?: not accept cash
    can I pay by cheque: not accept cash
    do you accept wire transfers: not accept cash
    is crypto ok: not accept cash
    can i pay COD: not accept cash
    Can I pay in installments?: installment
    How long does the team take to reply to a support ticket?: Our team replies
    whats the turnaround on tickets: Our team replies
    support response time?: Our team replies
    when will someone get back to me: Our team replies
    Is there a fee for cancelling or changing an order?: no fee
    Who pays for return shipping?: Return shipping is free.*\$5.99
    what time do you close: 9 am
    what time do you open: 9 am
    when do you close: 9 am
    when are you open: 9 am
    are you open on monday: 9 am
    Are you open Wednesdays?: 9 am
    how late are you open: 9 am
    what days are you open: 9 am
    opening times: 9 am
    closing time?: 9 am
    WHAT ARE YOUR HOURS: 9 am
    are you open today: 9 am
    what time do u shut: 9 am
    whats your phone number: phone number to call
    phone number?: phone number to call
    what number can I call: phone number to call
    give me your telephone number: phone number to call
    Can I call you?: phone number to call
    stop sending me emails: unsubscribe
    stop emailing me: unsubscribe
    take me off your mailing list: unsubscribe
    I don't want any more emails from you: unsubscribe
    too many emails, how do I stop them: unsubscribe
    STOP SPAMMING ME: unsubscribe
    where is your shop: no physical store
    where are you located: no physical store
    Where are you based?: no physical store
    is there a store I can visit: no physical store
    can i pick it up myself: no physical store
  uncovered:
    - how long does the battery take to charge
    - whats the turnaround on engraving
    - invoice time?
    - assembly time?
    - What time is the game?
    - what time does the bank close
    - is the post office open on monday
    - where is the nearest gas station
    - where is my phone
    - where is the manual
    - what's my phone number
    - whats the ETA on the new model
    - how long does a tax refund take
    - how long do passports take
    - HOW LONG IS THE CABLE
    - how much is the damn chair
    - this is bullshit
    - why does everything take forever
    - what the hell
    - stop
    - stop it
    - stop talking
    - send me an email with the catalog
    - is klarna available
    - is the keyboard safe for kids
    - is the chair safe for a latex allergy
    - I spilled coffee on my shirt, how do I get it out?
    - Is dental covered by my insurance?
    - how long does it take to learn piano
    - whats the turnaround on custom logos
    - time?
    - when
    - where
    - monday
    - how do I open the battery cover
    - how do I change my avatar
    - how long does a password reset take
    - when does the sale end
    - what time is it
    - how fast is the printer
    - how quick is the mouse
    - how many days until christmas
    - where are the chairs made
    - how do I make money online
    - how long will my money last in retirement
    - WHY IS THE WEBSITE SO DAMN SLOW
    - when will you have more desks
    - Do you have a fax number?
- documents: [bench/policy-answers/teashop]
  covered:
    are you open on monday: Tuesday to Saturday
    are you open thursday: Tuesday to Saturday
    open on sundays?: Tuesday to Saturday
    what time do you close: Tuesday to Saturday
    when are you open: Tuesday to Saturday
    opening hours: Tuesday to Saturday
    Are you open at the weekend?: Tuesday to Saturday
    where is your shop: Tuesday to Saturday
    whats your address: Tuesday to Saturday
    where can I find you: Tuesday to Saturday
    Where are you located?: Tuesday to Saturday
    can I visit: Tuesday to Saturday
    is earl grey safe for a nut allergy: nut-free
    is the chai nut free?: nut-free
    I'm allergic to peanuts, can I drink the green tea?: nut-free
    any allergens in the oolong?: nut-free
    does the rooibos have nuts in it: nut-free
    how much is delivery to the EU: £9.00
    do you ship to Germany: £9.00
    how long is delivery to France: £9.00
    delivery time UK?: £3.50
    how much is postage: £3.50
    do you ship to America: USA
    can you deliver to the United States: USA
    can I return opened tea: Opened tea
    how long do I have to return a teapot: 60 days
    how do I cancel my subscription: pause or cancel
  uncovered:
    - do you take paypal
    - is earl grey caffeinated
    - is the tea safe during pregnancy
    - where is the tea grown
    - how long should I steep green tea
    - whats your phone number
    - is the chai gluten free
    - where is my nearest pharmacy
    - do you sell teapots
    - how long do refunds take
    - is there parking
    - do you deliver on monday
