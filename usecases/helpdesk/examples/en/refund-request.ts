import { lines } from "porch";

export const refundRequestExamples = {
  duplicate: lines(`
    you charged me twice for 1234
    I got billed twice
    there's a duplicate charge on my card
    my card was charged twice for the headphones
    I see two payments for one order
    why was I billed two times
    the payment for 1234 went through twice
    you took my money twice
    I paid twice by mistake
    my bank statement shows the same charge two times
    I've been overcharged on order 1234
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
    I've been charged double
    why did I pay two times for my boots
    billed 2x for one thing
    charged twice
    there are two debits from your shop on my account
    the same amount left my bank twice
    my paypal shows two payments to you
    you ran my card twice
    I noticed a second charge for the speaker that I didn't make
    I've been billed more than once for this
    the charge is on my statement twice
    payment was duplicated
    money deducted two times, please return one
    I want a refund for the double charge
    refund the duplicate payment on 1234
    I need one of the two charges refunded
    you charged me too much
    you took more money than you should have
    was I charged twice for 1234
    I checked my banking app and you've taken payment twice, not happy
    you crooks billed me double
    remove the extra charge
    cancel the duplicate charge
    repeated transaction for my order
    an additional payment was taken for the same order
    a second charge of 1234 has popped up on my card
    I think I got billed one more time
    amount got cut two times from the bank
    you double charged me
    my statement lists the lamp two times
    1234 appears twice on my visa
    the order got processed a second time on my card
    it's showing double in my bank, please undo one
    1234 hit my account twice, take one of them off
    two charges, one order
    charged two times for the same order
    my card got charged a second time
    reverse the duplicate transaction on 1234
    1234 was paid twice
    duplicate charge
    the same purchase is on my card two times, void one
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
    refund
    refund please
    I want a refund on the speaker
    I need a refund for my rug
    I'd like my money back for order 1234
    could I have a refund on that
    may I please have my payment back
    can I have my money back
    just refund me already
    give me back my money
    return my payment for 1234
    I want to request a refund
    how do I get a refund on my order
    I'd like to apply for a refund for 1234
    is it possible to refund 1234
    can 1234 be refunded
    please reimburse me
    reverse the charge for my order
    send the money back to my account
    I paid 1234 dollars and I want it refunded
    I'd like a partial refund
    I don't want a replacement, I want a refund
    this is useless, refund my order
    the boots are not worth it so I'm after a refund
    kindly do the refund of my amount
    process a refund for my purchase
    I want compensation
    I want a refund for the broken lamp
    it never came so I want my money back
    refund the last one
    I would appreciate it if you refunded 1234
    I'm owed a refund
    could I be refunded rather than sent another
    I'll take my money back instead of an exchange
    I don't know how to go about getting reimbursed
    what must I do to be paid back
    could you help me claim compensation
    I'm trying to recoup $1234
    pay back the $1234
    I'd like help obtaining refunds for what I paid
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
    I want to return it
    return my order
    can I return order 1234
    can I return my headphones
    how do I return my order
    I'd like to return these boots, they're too small
    it doesn't fit so I'm sending it back
    I want to ship this back to you
    arrange a return please
    the rug isn't my style, I'd like to return it
    I want to make a return
    book a collection for my return
    I need an rma for 1234
    exchange 1234 for a bigger size
    I have no use for the speaker, please take it back
    I want to give back the product
    got it yesterday but changed my mind, want to return
    help me return the tent
    how do I send order 1234 back
  `),
};
