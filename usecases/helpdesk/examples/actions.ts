import { lines } from "./lines.ts";

export const refundRequestExamples = {
  duplicate: lines(`
    you charged me twice for 1234
    I got billed twice
    charged two times for the same order
    there's a duplicate charge on my card
    double charge on order 1234
    my card was charged twice for the headphones
    I see two payments for one order
    why was I billed two times
    the payment for 1234 went through twice
    you took my money twice
    I paid twice by mistake
    my bank statement shows the same charge two times
    I've been overcharged on order 1234
    duplicate payment, please fix
    got double billed for my lamp
    I was charged three times
    there's an extra charge for my order
    please refund the second charge
    money came out of my account twice
    1234 was debited 2x
    two identical transactions from you on my credit card
    I only bought one but paid for two
    you guys double dipped on my purchase
    looks like I was charged again for it
    multiple charges for a single order
    reverse the duplicate transaction on 1234
  `),
  refund: lines(`
    refund order 1234
    I'd like a refund
    I want my money back
    please refund my order
    can I get a refund for 1234
    give me my money back for the monitor
    I need to be reimbursed for 1234
    requesting a refund on my last order
    refund it please
    refund me
    can you refund the headphones
    I want to be paid back
    help me get a refund
    I'm asking for a reimbursement
    I demand a full refund
    get me my cash back on that purchase
    issue a refund for the lamp
    start a refund
    I expect compensation for order 1234
    could you put the money back on my card
    I need help getting my money returned
    go ahead with the refund after all
    how do I get my money back for 1234
    I would like to claim a refund of my payment
    money back on 1234 pls
  `),
  return: lines(`
    I want to return order 1234
    I'd like to send the headphones back
    start a return for my monitor
    return 1234
    I need to return something
    I don't like it and want to send it back
    please send me a return label for 1234
    take this lamp back, it's not for me
    I want to exchange my backpack for another
    set up a return for my last order
    returning the tablet I bought
  `),
};

export const orderProblemExamples = {
  damaged: lines(`
    my order arrived damaged
    the monitor came broken
    1234 showed up smashed
    the screen was cracked when I opened the box
    my headphones don't work
    the lamp in 1234 is defective
    it's faulty
    it was dead on arrival
    the package was crushed and the item is dented
    my printer stopped working
    the webcam won't turn on
    I received a broken item
    some of the buttons are not working
    one leg is snapped off
    it came in pieces
    the box was soaked and the tablet is ruined
    there's a big scratch on it out of the box
    order 1234 is damaged
    the charger is busted
    I want to report a damaged product
    the thing you sent me is malfunctioning
    need a replacement, mine came cracked
    my router keeps cutting out, I think it's a dud
    it got bent in shipping
    it's broken
  `),
  wrong: lines(`
    I got the wrong item
    you sent the wrong colour
    this isn't what I ordered
    1234 came with a different product
    wrong size in my order
    I ordered a lamp and received a fan
    the model you shipped is incorrect
    I received somebody else's package
    there's been a mix-up with my order
    the headphones are white but I asked for black
    the item doesn't match the description
    wrong thing in the box
  `),
  late: lines(`
    my order is late
    1234 is taking forever
    it's been three weeks and I'm still waiting
    my delivery is overdue
    it should have been here last week
    the monitor is way past its delivery date
    still waiting on my package, this is too slow
    why is it taking so long
    my parcel has been stuck in transit for days
    the tracking hasn't moved in a week
    can you chase up 1234
    order 1234 is delayed, please do something
    it was supposed to come on monday
    I want to report a late delivery
    please speed up my order
  `),
  missing: lines(`
    my package never came
    I never received order 1234
    my order didn't arrive
    the lamp hasn't shown up
    I still haven't got my headphones
    it says delivered but I don't have it
    my parcel is lost
    I think my package was stolen
    nothing has turned up
    an item is missing from my order
    the box was empty
    only part of my order came
    1234 never showed
    I did not get my delivery
    my shipment has gone missing
    the power lead wasn't in the box
    order not received
    it never got here
    the courier lost my stuff
    no sign of my monitor and it's marked as delivered
    1234 hasn't arrived
  `),
};

export const orderChangeExamples = {
  cancel: lines(`
    cancel order 1234
    please cancel my order
    I want to cancel
    I'd like to cancel the headphones
    can you cancel 1234
    cancel it
    I don't want the lamp anymore
    I no longer need order 1234
    stop my order from shipping
    call off my last order
    I ordered by mistake, please cancel
    I changed my mind about the monitor, don't send it
    scrap that order
    cancel my purchase
    can I still cancel 1234
    I need help cancelling something I bought
    withdraw my order
    void order 1234
    I can't afford it after all so drop the order
    requesting cancellation of 1234
    is it too late to cancel my order
    I have a problem cancelling my purchase
  `),
  change: lines(`
    change the address on 1234
    I need to change my delivery address
    I entered the wrong shipping address
    send it to my office instead
    can you update the address for my order
    I've moved, ship it to my new place
    I want to change my order
    modify order 1234
    can I add an item to 1234
    remove the lamp from my order
    change the quantity to two
    swap it for the black one before it ships
    edit my purchase
    I picked the wrong colour, can you switch it
    upgrade 1234 to express shipping
    there's a typo in my address
    I need to correct something on my order
    redirect my parcel
    make it three instead of one
    help me amend the items I ordered
    update my shipping details
    I want a different size on the order I just placed
  `),
};
