import { lines } from "./lines.ts";

export const humanRequestExamples = {
  person: lines(`
    let me talk to a human
    I need a real person
    can I speak to someone
    get me an agent
    human please
    agent
    representative
    operator
    connect me to customer service
    transfer me to support staff
    I'd like to speak with a manager
    put me through to your supervisor
    is there a person I can talk to
    I don't want to talk to a bot
    stop, give me a human being
    live agent now
    can somebody call me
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
    pass me to a colleague
    I want to contact an advisor
    customer support please
    is anyone real there
  `),
};

export const complaintExamples = {
  complaint: lines(`
    I want to make a complaint
    I'd like to file a formal complaint
    your service is terrible
    this is unacceptable
    I'm very unhappy with your company
    worst shop I've ever used
    I'm really disappointed
    this is ridiculous
    you people are useless
    I'm furious
    I'm never ordering from you again
    your driver was rude to me
    nobody ever answers my emails
    what a scam
    I'm going to report you
    I'm fed up with how I've been treated
    how do I lodge a grievance
    awful experience from start to finish
    I want to raise a claim against your business
    I'll be leaving a one star review
    this is so frustrating
    you're no help at all
    I need to complain about your staff
    absolutely appalling customer care
    I'm not satisfied at all
    I'm calling my lawyer
    this sucks
  `),
};
