import { lines } from "porch";

export const smalltalkExamples = {
  greeting: lines(`
    hello | hi there | hey | good morning | good evening | hola | buenos días | buenas tardes | qué onda | buenas`),
  wellbeing: lines("how are you | how's it going | what's up | how is your day | cómo estás | qué tal | cómo te va"),
  thanks: lines(`
    thanks | thank you so much | cheers, that helps | great job | much appreciated | a million thanks | mil gracias | gracias | muchas gracias | te lo agradezco`),
  goodbye: lines(
    "bye | see you later | good night | that's all for now | adiós | hasta luego | nos vemos | eso es todo",
  ),
  acknowledgement: lines(`
    ok | got it | cool | never mind | forget it | I see | no thanks | vale | entendido | olvídalo | perfecto | no gracias`),
  capabilities: lines(`
    what can you do | help | how can you help me | what tools do you have | what are you good at | I need some help
    qué puedes hacer | ayuda | en qué me puedes ayudar | para qué sirves | qué cosas sabes | cuáles son tus funciones | what are you able to do`),
  identity: lines(`
    who are you | are you a bot | are you a real person | what's your name | who made you | am I talking to a human
    quién eres | eres un robot | cómo te llamas | eres una persona`),
};

export const humanRequestExamples = {
  person: lines(`
    I want to talk to a person | get me a human | can I speak to someone | connect me with an agent | operator
    let me talk to a real person please | transfer me to your staff | I need a human being, not a bot | representative
    put me through to support | have someone contact me | escalate this to a manager | live agent
    quiero hablar con una persona | pásame con un humano | comunícame con un agente | necesito hablar con alguien
    que me atienda una persona real | un asesor por favor | quiero hablar con el encargado`),
};
