import type { Phrase } from "../locale.ts";

export const phrases: Record<Phrase, string> = {
  yes: "Yes",
  no: "No",
  blocked: "I can't do that. If there's something you need from the shop, just ask.",
  offerPerson: "Would you like me to pass this to a person on our team?",
  mentionPerson: "You can ask me for a person at any time.",
  oneAtATime: "I can make one change at a time, so let's start with this. Ask me about the other afterwards.",
  okay: "Okay. I'm here if you need anything else.",
  declined: "Okay, I haven't changed anything. Just ask if you want it later.",
  withdrawn: "I haven't acted on my earlier question, so just tell me if you still want that.",
  expired: "That confirmation has expired, so I haven't changed anything. Tell me what you need and I'll ask again.",
  alreadyDone: "That's already taken care of, so I haven't done it again.",
  nothingWaiting: "Nothing is waiting for your confirmation right now. What can I help you with?",
  askAgain: "Just to be sure, I need a yes or a no.",
  askAfresh: "Let me check that with you again.",
  changed: "The details changed after I asked, so I haven't gone ahead. Ask me again and I'll take a fresh look.",
  done: "That's taken care of.",
  toolDown: "I'm sorry, I can't reach our records right now, and I haven't changed anything. Please try again shortly.",
  unknownOutcome: "I'm sorry, I can't tell whether that went through. A person on our team needs to check it.",
  fallback: "I'm sorry, I couldn't handle that message. It's with a person on our team now.",
};
