import type { Themes } from "../../memory/language.ts";
import { theme } from "../../memory/wording.ts";

const DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun|week)day";

export const themes: Themes = {
  work: theme(
    "job, work(?:ing)?(?! schedule| hours), occupation, profession, career, for a living, employer, employed, trade, business",
    `work(?:ing)? (?:as|at|for|in|from|nights), job, employer, retired, freelanc\\w+, self-employed, student, (?:run|own) an?,
    (?:im|am) an? (?:[a-z-]+ )?(?:[a-z]+(?:er|or|ist|ian|ant|ic)|nurse|chef|cook|vet|pilot|architect|coach), teach`,
  ),
  schedule: theme(
    `schedule, hours, shift, routine, availab\\w+, unavailable, away, travel\\w*, trip, busy, asleep, sleep, awake, around, (?:what|which) (?:week)?day, (?:morning|afternoon|evening|weekend)(?=.* me$),
    (?:bad|good|best|worst|what) time, (?:time|part) of (?:the )?day, when(?=.* (?:home|suit|avoid|not|shouldnt|free|work|best|prefer))`,
    `night, morning, afternoon, evening, noon, midday, weekend, ${DAY}, shift, (?:before|after|until|till) \\d+\\w*, \\d+ ?[ap]m,
    away, travel\\w*, abroad, holiday, vacation, out of town, asleep, sleep`,
  ),
  home: theme(
    "live, living, based, located, city, town, state, country, region, home, hometown, house, housing, place, building, from$",
    `(?<!who |that )live, living, based, moved, moving, (?:im|am|come) from, (?:im|am) in(?! an? | the ), apartment, flat, condo, house, floor, farm, cabin, dorm,
    village, building`,
  ),
  access: theme(
    "door, doorbell, get in, entrance, access, stair, courier, driver, left, leave, drop\\w*, put, accept, take in",
    `gate, door, doorbell, bell, buzzer, intercom, knock, porch, garage, shed, lobby, reception, front desk, concierge, doorman,
    neighbou?r, lift, elevator, stair, locker, driveway`,
  ),
  family: theme(
    "family, relative, kid, child(?:ren)?, parent, sibling, married, spouse, partner, household, live with",
    `wife, husband, partner, spouse, (?:girl|boy)friend, fiancee?, married, son, daughter, kid, child(?:ren)?, baby, newborn, toddler, twin,
    m[ou]m, mother, dad, father, parent, brother, sister, grand[a-z]+, niece, nephew, pregnant`,
  ),
  pets: theme(
    "pet, animal, breed",
    `pet, dog, pupp(?:y|ie), cat, kitten, parrot, bird, rabbit, hamster, horse, fish, turtle, snake, terrier, retriever, labrador, beagle,
    poodle, shepherd, husky, bulldog`,
  ),
  health: theme(
    "health, medical\\w*, condition, illness, disabilit\\w+, disabled, accessib\\w+, mobility, impairment, physical, stay away from, react\\w*",
    `allerg\\w+, intoleran\\w+, asthma\\w*, diabet\\w+, arthritis, migraine, wheelchair, crutche, deaf, hearing, (?:colou?r)?blind, eyesight,
    vision, dyslexi\\w+, pregnant, surgery, injur\\w+, pain, bad (?:back|knee|hip), disab\\w+, rsi, carpal`,
  ),
  food: theme(
    "food, eat, diet\\w*, meal, drink",
    "vegan, vegetarian, pescatarian, kosher, halal, gluten, lactose, dairy, eat, drink, meat, (?:pea)?nut, shellfish, co?eliac",
  ),
  pastimes: theme(
    "hobb(?:y|ie), pastime, interest, for fun, (?:free|spare) time, sport, exercise, fit(?:ness)?, instrument, music\\w*",
    `hobby, play, training, marathon, running, runner, cycl\\w+, swim\\w*, hik(?:e|ing), climb\\w*, yoga, gym, gam(?:er?|ing), paint\\w*, knit\\w*,
    garden(?:ing|er), photograph\\w+, bak(?:e|ing), collect, fan of, (?:im|am)(?: really)? into, enjoy`,
  ),
  devices: theme(
    "computer, laptop, device, operating system, os, platform, setup, machine, (?:kind of|what|which) phone",
    "linux, ubuntu, windows, mac, macbook, imac, chromebook, thinkpad, pc, laptop, iphone, ipad, android, pixel, xbox, playstation",
  ),
  transport: theme(
    "car, vehicle, drive, commute, transport\\w*, get around",
    "drive, car, truck, van, (?:motor)?bike, bicycle, cycle, walk, scooter, bus, train, commute",
  ),
  money: theme(
    "money, budget, financ\\w+, afford, income, (?:usual|preferred) (?:payment|way to pay), usually pay",
    "budget, saving, afford, money is, pension, payday, get paid, income, pay (?:with|by|in)",
  ),
  studies: theme(
    "stud(?:y|ying|ie), learning, education, school, course",
    "stud(?:y|ying|ent), learning, university, college, degree, phd, course",
  ),
  age: theme("age, how old, born, birthday", "years old, born, birthday, turn(?:ed|ing)? \\d+, (?:im|am) \\d\\d$"),
  languages: theme("language, speak, tongue", "speak, language, bilingual, fluent, native"),
};
