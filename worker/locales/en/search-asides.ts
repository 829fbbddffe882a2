import type { Asides } from "../../knowledge/language.ts";

const AUXILIARY = "(?:can|could|may|do|does|did|will|would|should|am|is|are)";
const QUESTION_WORD = "(?:how|whats?|wheres?|whens?|which|who|why)";
/** After one of these, a statement is part of the question. */
const LINK =
  "(?:as|that|when|while|once|after|before|until|unless|whether|what|which|where|why|how|long|and|or|but|know|think|mean|say|prove)";
const TELLER = "(?:i|im|ive|id|ill|we|weve|my|our|he|hes|she|shes|its)";

/** How English marks off a question from what is said around it. */
export const ASIDES: Asides = {
  opener: new RegExp(
    [
      `^(?:${AUXILIARY}|any|whats?|wheres?|how|which|who|why)\\b`,
      `\\b(?:(?:at|by|for|from|in|on|to|until|with) )?(?:how|whats?|which(?! is| was)|wheres?(?! i )|who(?= pays| covers| ${AUXILIARY} (?:i|we|you)))\\b`,
      `\\b(?:${QUESTION_WORD} )?(?:${AUXILIARY} (?:i|we|you|u|there)|(?:can|could|does|will|would|is) (?:it|that|this)|(?:does|will|would) (?:the|my|your)|is (?:my|your))\\b`,
      // After a word or two of address.
      String.raw`(?<=^(?:hi|hey|hello|hiya|yo) \w+ )(?:${AUXILIARY}|you|u)\b`,
      String.raw`(?<=\b(?:but|so) )(?:is|are|does)\b`,
    ].join("|"),
  ),
  // Talk around a question is about the customer, greets, or leads up to it. "Tents are kept in which shed" is not talk.
  subjectFirst: new RegExp(String.raw`^(?!.*\b(?:${TELLER}|me|so|but|if|just|sorry|hi|hey|hello|hiya|yo)\b)`),
  reason: new RegExp(
    String.raw`\b(?:because|b?cos|b?coz|b?cuz|bc|seeing as|given that|(?:cause|since|(?<!(?:long|soon|far|well|same) )as|so that) ${TELLER})\b`,
  ),
  runOn: new RegExp(
    String.raw`(?<=(?:\w+ ){3})(?<!\b(?:${LINK}|${AUXILIARY}) )(?:im|ive|ill|i (?:am|was|just|have|had|need|want|dont|cant)|(?:my|our) \w+ (?:is|are|was|has|wants|needs|said|says|\w+ed))\b`,
  ),
  condition: /\b(?:if|in case)\b/,
  awaitsCase: /\b(?:what|happens?|wonder\w*|know|ask\w*|check\w*|curious|tell me|sure|see|ok|okay|do|and|but|so)$|^$/,
  pointsBack: /\b(?:it|its|that|this|them|those|these|they|one|the (?:difference|rest|same|other))\b/,
};
