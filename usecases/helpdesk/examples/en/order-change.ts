import { lines } from "porch";

export const orderChangeExamples = {
  cancel: lines(`
    cancel 1234
    please cancel my order
    I want to cancel
    I'd like to cancel the headphones
    can you cancel 1234
    cancel it
    I no longer need order 1234
    stop my order from shipping
    call off my last order
    cancel my purchase
    can I still cancel 1234
    I need help cancelling something I bought
    void order 1234
    I can't afford it after all so drop the order
    requesting cancellation of 1234
    is it too late to cancel my order
    I have a problem cancelling my purchase
    cancel
    cancel my last order
    cancel 1234 please
    cancellation, please
    I need to cancel the order I just placed
    I'd like 1234 cancelled
    could you please cancel my boots
    how do I cancel my order
    any way to get order 1234 cancelled
    I don't want it any more
    I don't need the rug now
    don't ship 1234
    please don't send my order
    I changed my mind, I don't want the order
    I accidentally ordered it, can you take it off
    I placed the same order twice, cancel one
    I want to back out of this purchase
    never mind the speaker, cancel the order
    it's taking too long so just cancel it
    I am not wanting this order, please do cancellation
    cancel everything
    forget the order, I bought one elsewhere
    cancel 1234 and refund me
    I do not want order 1234
    I don't want these headphones now
    I'd prefer not to get the lamp
    cancel my cookbook order
    alright, cancel that one then
    in that case just cancel it
    I'm not sure how to call this order off
    help me with cancelling the lamp
    money is tight and I can't pay for 1234 now
    the site gives me trouble when I try cancelling 1234
    can I cancel it
    cancel the chair
    I don't want the lamp anymore
    I ordered by mistake, please cancel
  `),
  change: lines(`
    change the address on 1234
    I need to change my delivery address
    I entered the wrong shipping address
    send it to my office instead
    can you update the address for my order
    I want to change my order
    modify 1234 for me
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
    help me amend the items I ordered
    update my shipping details
    I want a different size on the order I just placed
    please make a change on order 1234
    change my address
    new delivery address for 1234
    wrong address on 1234, please fix
    I gave you my old address by accident
    can I have it delivered somewhere else
    ship 1234 to my parents' house
    the postcode on my order is wrong
    I forgot to put my apartment number
    how do I change the shipping address
    can I edit my order
    is it possible to alter 1234
    I'd like to switch to a different model
    I meant to order the blue one
    I ordered the wrong size, can you change it
    can I get it in white instead
    add another one to the order
    I only need one, not two
    take one item off 1234
    replace the mouse in my order with the wired one
    can you deliver it on a different day
    reschedule my delivery
    I need to make some changes to my purchase
    I want set other address for delivery
    the parcel is heading to my previous address
    my order is being sent to the wrong place
    put one more item on my order
    set the quantity on 1234 to 4
    I'd like red rather than white
    have the driver leave 1234 in the shed
    please leave my parcel next door
    I have new delivery instructions for my order
    forget the note I left, deliver it to the side entrance
    tell the courier to drop it in the garage
    delete the socks from 1234
    I can't manage to take one product out of my order
    having trouble amending 1234
    I've got an issue when I try to swap an item
    I need a hand editing the delivery address
    no idea how I add more things to 1234
    address correction
    ask the driver to leave it round the back
  `),
};
