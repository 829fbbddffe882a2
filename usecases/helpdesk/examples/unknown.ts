import { lines } from "./lines.ts";

export const unknownExamples = {
  off_topic: lines(`
    what's the weather like today
    tell me a joke
    who won the game last night
    what's the capital of Australia
    write me a poem about the sea
    how do I bake sourdough
    what's 17 times 23
    translate good morning into German
    recommend a film for tonight
    who is the prime minister
    book me a flight to Rome
    play some jazz
    set an alarm for seven
    what's the price of bitcoin
    help me with my maths homework
    how tall is Everest
    write a python function to sort a list
    what is the meaning of life
    I have a headache, what should I take
    where is the nearest petrol station
    when is the next full moon
    how long does it take to boil an egg
    how much does an elephant weigh
    what should I cook for dinner
    do you like cats
    explain quantum physics
    who painted the Mona Lisa
    order me a pizza
    cancel my dentist appointment
    what time is it in Tokyo
    is it going to rain tomorrow
    give me some dating advice
    how do I fix a leaking tap
    which stocks should I buy
    what's in the news
    tell me a story
    how many people live in India
    what's your favourite colour
    my car won't start
    can dogs eat grapes
    where is Mount Kilimanjaro
    when did the second world war end
    how do I lose weight
    find me a hotel in Lisbon
    what's my bank balance
    turn off the kitchen lights
    summarise this article for me
    who should I vote for
    sing a song
    how far away is the sun
    are aliens real
    teach me Spanish
    what are the rules of chess
    I love football
    my neighbour is noisy
    how do I file my taxes
    call my mum
    what's a good name for a puppy
    why is the sky blue
    draft an email to my boss
  `),
  unclear: lines(`
    asdfgh
    qwerty uiop
    ???
    ...
    blah blah
    xyz
    test
    lorem ipsum dolor
    banana
    the thing
    jkjkjk
    what
    huh
    purple monkey dishwasher
    aaaa
    sdkfj wer
  `),
};
