const pick = (words: string) =>
  new RegExp(
    String.raw`^\W*(?:(?:yes|i meant?|i want|just)\W+)?(?:the |option |number )?(?:${words})(?: one| option| thing)?(?:\W+please)?\W*$`,
    "i",
  );

export const ordinals: [RegExp, RegExp] = [pick("first|1st|1|former"), pick("second|2nd|2|latter|last|other")];
