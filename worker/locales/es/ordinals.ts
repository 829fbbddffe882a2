const pick = (words: string) =>
  new RegExp(
    String.raw`^\W*(?:(?:s[ií]|quiero)\W+)?(?:(?:la|lo|el) )?(?:opci[oó]n )?(?:${words})(?: opci[oó]n)?(?:\W+(?:por favor|porfa))?\W*$`,
    "i",
  );

export const ordinals: [RegExp, RegExp] = [pick("primer[ao]|1"), pick("segund[ao]|2|[uú]ltim[ao]|otr[ao]")];
