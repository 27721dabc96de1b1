import { expect, test } from "vitest";
import { readSender, readSmtpUrl } from "./mail-settings";

test.each([
  ["smtp://mail.example.com", { host: "mail.example.com", port: 587, tls: false, username: "" }],
  ["smtps://a%40b.c:p%2Fw@mail.example.com/", { port: 465, tls: true, username: "a@b.c", password: "p/w" }],
  ["smtp://[::1]:25", { host: "::1", port: 25 }],
])("%s is a mail server", (url, expected) => expect(readSmtpUrl(url)).toMatchObject(expected));

test.each([
  "mail.example.com:587",
  "https://example.com",
  "smtp://me:12/w@example.com",
  "smtp://me:100%@example.com",
])("%s is not", (url) => expect(readSmtpUrl(url)).toBeUndefined());

test.each([
  ["pool@example.com", { name: "Quiniela", address: "pool@example.com" }],
  ['"La penya, 2027" <pool@example.com>', { name: "La penya, 2027", address: "pool@example.com" }],
  ["La penya", undefined],
])("the sender %s is %j", (text, expected) => expect(readSender(text)).toEqual(expected));
