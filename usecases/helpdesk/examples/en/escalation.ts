import { lines } from "porch";

export const humanRequestExamples = {
  person: lines(`
    let me talk to a human
    I need a real person
    can I speak to someone
    agent
    representative
    operator
    transfer me to support staff
    I'd like to speak with a manager
    I don't want to talk to a bot
    stop, give me a human being
    live agent now
    have someone contact me
    escalate this
    I'd rather deal with an actual employee
    hand me over to your team
    I need to chat with a member of staff
    how do I reach a live person
    talk to someone about order 1234
    enough with the robot, real help please
    can a human look at this
    person
    I want to contact an advisor
    customer support please
    is anyone real there
    human
    I want a human
    speak to agent
    could you connect me with a human please
    may I speak with one of your staff
    I need someone from your team
    get me your boss
    who's in charge, I want to speak to them
    manager
    customer service
    live support
    how can I talk to an agent
    is there anybody I can speak with
    any humans available?
    can I get a real human instead of a bot
    no more bots
    I'm done with this robot, get me someone
    you're not helping, transfer me
    this is useless, I want a real person
    just let me speak to a damn human
    call me back please
    I'd like a phone call from your team
    I want to escalate my case
    take this to someone higher up
    put a person on
    can a person help me instead
    I need a human to handle my refund
    I'd prefer to discuss this with somebody
    I would like to get in touch with an assistant who is human
    put a human on the phone
    find me a person who can sort this
    I'm getting nowhere, I need an actual employee
    I refuse to deal with a robot
    I want someone who works at the shop
    fetch a human
    I'd feel more comfortable explaining this to a person
    nothing personal, but a human being would understand better
    summon an agent immediately
    loop in a supervisor
    give me an agent, you plonker
    a human, pronto
    I can't figure out how to get through to a person
    not sure how I reach your staff
    I need help getting hold of somebody
    what must I do to get an advisor on the line
    you're of no help to me, find me a rep
    is there a shop assistant I could have a word with
    get me an agent
    give me a person
    human please
    connect me to customer service
    put me through to your supervisor
    can somebody call me
    is there a person I can talk to
    I want to talk to a real agent
    I need an agent about my lamp
    find me a human for this order
    no, pass me to somebody
    never mind, I'd like a human
    hold on, I want to speak to a person before that
    bring a real human in
    let one of your staff handle it
    have a person take this over
    go and get a supervisor
    send this on to your team
  `),
};

export const complaintExamples = {
  complaint: lines(`
    I want to make a complaint
    I'd like to file a formal complaint
    your service is terrible
    worst shop I've ever used
    I'm really disappointed
    I'm never ordering from you again
    your driver was rude to me
    nobody ever answers my emails
    what a scam
    I'm fed up with how I've been treated
    how do I lodge a grievance
    awful experience from start to finish
    I want to raise a claim against your business
    I'll be leaving a one star review
    this is so frustrating
    you're no help at all
    I need to complain about your staff
    absolutely appalling customer care
    I'm calling my lawyer
    this sucks
    complaint
    where can I submit a complaint
    help me file a complaint against you
    I wish to register a complaint about your service
    please log my complaint
    I'd like to make a consumer claim against your company
    your customer service is a joke
    horrible company
    you guys are the worst
    the way you treat customers is disgusting
    I'm so annoyed with you
    I've had enough of this shop
    I'm sick of being ignored
    really poor service
    you've lost a customer
    I won't shop here again
    I'll tell everyone to avoid you
    you're a bunch of thieves
    this is a rip off
    the agent I spoke to was so rude
    I've contacted you five times and nobody cares
    stupid useless bot
    what the hell is wrong with you people
    I expected much better from you
    totally incompetent
    I'm appalled by the way this was dealt with
    the kettle burst into flames
    your charger exploded in the socket
    I got a shock from the lamp you sold me
    the toaster started sparking and scorched the wall
    I was injured by your product
    the chair gave way and I hurt my back
    my child nearly choked on a part of the toy
    the jacket brought me out in a rash
    I sliced my thumb on the blender, there's a sharp edge
    this heater is dangerous
    the battery is swollen and smells of burning
    order 1234 is a safety hazard
    it made me ill and I had to go to hospital
    I'll start a chargeback
    I'm going to dispute the charge with my card company
    sort it out or I'll have my bank reverse the payment
    I will take you to small claims court
    my solicitor will be in touch
    expect legal action over order 1234
    I'm going to the consumer protection agency
    the shelf broke and my wife was hurt
    I fell off the ladder you sold me and hit my head
    I don't know how one complains here
    I need some help putting in a complaint
    what are the steps to bring a claim against the shop
    I wish to lodge a protest as a customer
    I'm bringing a consumer rights claim
    my toddler swallowed a bit that broke off
    I'm not satisfied at all
    I want to complain
    this is unacceptable
    I'm furious
  `),
};
