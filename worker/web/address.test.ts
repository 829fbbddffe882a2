import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkAddress } from "./address.ts";

function verdict(url: string, allowed: string[] = []) {
  try {
    checkAddress(url, allowed);
    return "ok";
  } catch (error) {
    return error.reason;
  }
}

const PRIVATE_HOSTS = `127.0.0.1 127.1 0 0.0.0.0 10.0.0.5 172.16.0.1 192.168.1.1 100.64.0.1 169.254.169.254 168.63.129.16
  198.18.0.1 224.0.0.1 255.255.255.255 2130706433 0x7f000001 0177.0.0.1 ①②⑦.0.0.1 127。0。0。1 %31%32%37.0.0.1 127.0.0.1.
  [::1] [::] [::ffff:127.0.0.1] [::127.0.0.1] [fe80::1] [fd00:ec2::254] [64:ff9b::7f00:1] [2002:7f00:1::]
  localhost LOCALHOST. app.localhost router printer.local metadata.google.internal nas.home.arpa 10.0.0.1.nip.io`;

test.each(PRIVATE_HOSTS.split(/\s+/))("%s is private", (host) => {
  expect(verdict(`http://${host}:8080/a`)).toBe("private_address");
});

test.each([
  ["https://example.com/a?b#c", "ok"],
  ["http://93.184.216.34/", "ok"],
  ["https://[2606:4700::1111]/", "ok"],
  ["https://localhost.example.com/", "ok"],
  ["file:///notes.txt", "not_http"],
  ["ftp://example.com/", "not_http"],
  ["data:text/html,hello", "not_http"],
  ["https://ana:secret@example.com/", "credentials"],
  ["https://example.com@10.0.0.1/", "credentials"],
  ["http://10.0.0.1\\@example.com/", "private_address"],
  ["example", "bad_url"],
  [`https://example.com/${"a".repeat(2000)}`, "bad_url"],
])("%.40s: %s", (url, expected) => {
  expect(verdict(url)).toBe(expected);
});

test("a listed host is allowed, on its port if one is listed, and no other is", () => {
  const allowed = ["wiki.internal", "10.0.0.5:8080", "[::1]:80"];
  const fine = ["https://WIKI.internal:9000/", "http://10.0.0.5:8080/", "http://[::1]/"];
  const others = ["http://a.wiki.internal/", "http://10.0.0.5/", "http://10.0.0.50:8080/", "https://[::1]/"];
  expect(fine.map((url) => verdict(url, allowed))).toEqual(fine.map(() => "ok"));
  expect(others.map((url) => verdict(url, allowed))).toEqual(others.map(() => "private_address"));
  expect(verdict("http://ana@wiki.internal/", allowed)).toBe("credentials");
});

test("a private address is refused in every spelling", async () => {
  const byte = fc.nat(255);
  const network = fc.constantFrom([10, 1], [127, 0], [169, 254], [172, 20], [192, 168]);
  await fc.assert(
    fc.property(network, byte, byte, (start, c, d) => {
      const bytes = [...start, c, d];
      const whole = bytes.reduce((sum, part) => sum * 256 + part);
      const spellings = [
        String(whole),
        `0x${whole.toString(16)}`,
        bytes.map((part) => `0${part.toString(8)}`).join("."),
        `${bytes[0]}.${whole % 2 ** 24}`,
        `[::ffff:${bytes.join(".")}]`,
      ];
      for (const host of spellings) expect(verdict(`http://${host}/`)).toBe("private_address");
    }),
    { seed: 7 },
  );
});
