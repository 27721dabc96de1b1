import type { Language } from "@quiniela/domain";

/** By FIFA's code, each member's ISO 3166 region. */
// biome-ignore format: a table
export const REGIONS: Readonly<Record<string, string>> = {
  AFG: "af", AIA: "ai", ALB: "al", ALG: "dz", AND: "ad", ANG: "ao", ARG: "ar", ARM: "am", ARU: "aw",
  ASA: "as", ATG: "ag", AUS: "au", AUT: "at", AZE: "az", BAH: "bs", BAN: "bd", BDI: "bi", BEL: "be",
  BEN: "bj", BER: "bm", BFA: "bf", BHR: "bh", BHU: "bt", BIH: "ba", BLR: "by", BLZ: "bz", BOL: "bo",
  BOT: "bw", BRA: "br", BRB: "bb", BRU: "bn", BUL: "bg", CAM: "kh", CAN: "ca", CAY: "ky", CGO: "cg",
  CHA: "td", CHI: "cl", CHN: "cn", CIV: "ci", CMR: "cm", COD: "cd", COK: "ck", COL: "co", COM: "km",
  CPV: "cv", CRC: "cr", CRO: "hr", CTA: "cf", CUB: "cu", CUW: "cw", CYP: "cy", CZE: "cz", DEN: "dk",
  DJI: "dj", DMA: "dm", DOM: "do", ECU: "ec", EGY: "eg", ENG: "gb-eng", EQG: "gq", ERI: "er", ESP: "es",
  EST: "ee", ETH: "et", FIJ: "fj", FIN: "fi", FRA: "fr", FRO: "fo", GAB: "ga", GAM: "gm", GEO: "ge",
  GER: "de", GHA: "gh", GIB: "gi", GNB: "gw", GRE: "gr", GRN: "gd", GUA: "gt", GUI: "gn", GUM: "gu",
  GUY: "gy", HAI: "ht", HKG: "hk", HON: "hn", HUN: "hu", IDN: "id", IND: "in", IRL: "ie", IRN: "ir",
  IRQ: "iq", ISL: "is", ISR: "il", ITA: "it", JAM: "jm", JOR: "jo", JPN: "jp", KAZ: "kz", KEN: "ke",
  KGZ: "kg", KOR: "kr", KOS: "xk", KSA: "sa", KUW: "kw", LAO: "la", LBN: "lb", LBR: "lr", LBY: "ly",
  LCA: "lc", LES: "ls", LIE: "li", LTU: "lt", LUX: "lu", LVA: "lv", MAC: "mo", MAD: "mg", MAR: "ma",
  MAS: "my", MDA: "md", MDV: "mv", MEX: "mx", MKD: "mk", MLI: "ml", MLT: "mt", MNE: "me", MNG: "mn",
  MOZ: "mz", MRI: "mu", MSR: "ms", MTN: "mr", MWI: "mw", MYA: "mm", NAM: "na", NCA: "ni", NCL: "nc",
  NED: "nl", NEP: "np", NGA: "ng", NIG: "ne", NIR: "gb-nir", NOR: "no", NZL: "nz", OMA: "om", PAK: "pk",
  PAN: "pa", PAR: "py", PER: "pe", PHI: "ph", PLE: "ps", PNG: "pg", POL: "pl", POR: "pt", PRK: "kp",
  PUR: "pr", QAT: "qa", ROU: "ro", RSA: "za", RUS: "ru", RWA: "rw", SAM: "ws", SCO: "gb-sct", SDN: "sd",
  SEN: "sn", SEY: "sc", SGP: "sg", SKN: "kn", SLE: "sl", SLV: "sv", SMR: "sm", SOL: "sb", SOM: "so",
  SRB: "rs", SRI: "lk", SSD: "ss", STP: "st", SUI: "ch", SUR: "sr", SVK: "sk", SVN: "si", SWE: "se",
  SWZ: "sz", SYR: "sy", TAH: "pf", TAN: "tz", TCA: "tc", TGA: "to", THA: "th", TJK: "tj", TKM: "tm",
  TLS: "tl", TOG: "tg", TPE: "tw", TRI: "tt", TUN: "tn", TUR: "tr", UAE: "ae", UGA: "ug", UKR: "ua",
  URU: "uy", USA: "us", UZB: "uz", VAN: "vu", VEN: "ve", VGB: "vg", VIE: "vn", VIN: "vc", VIR: "vi",
  WAL: "gb-wls", YEM: "ye", ZAM: "zm", ZIM: "zw",
};

/** Where the platform has no name for a region, or not the one that its team goes by. */
export const OWN_NAMES: Readonly<Record<string, Readonly<Record<Language, string>>>> = {
  CGO: { ca: "Congo", es: "Congo", en: "Congo" },
  COD: { ca: "RD del Congo", es: "RD del Congo", en: "DR Congo" },
  CIV: { ca: "Costa d’Ivori", es: "Costa de Marfil", en: "Ivory Coast" },
  ENG: { ca: "Anglaterra", es: "Inglaterra", en: "England" },
  HKG: { ca: "Hong Kong", es: "Hong Kong", en: "Hong Kong" },
  MAC: { ca: "Macau", es: "Macao", en: "Macau" },
  MYA: { ca: "Myanmar", es: "Myanmar", en: "Myanmar" },
  NIR: { ca: "Irlanda del Nord", es: "Irlanda del Norte", en: "Northern Ireland" },
  PLE: { ca: "Palestina", es: "Palestina", en: "Palestine" },
  SCO: { ca: "Escòcia", es: "Escocia", en: "Scotland" },
  TAH: { ca: "Tahití", es: "Tahití", en: "Tahiti" },
  WAL: { ca: "Gal·les", es: "Gales", en: "Wales" },
};

/** What files call a team, besides its three names. */
export const OTHER_SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  BIH: ["Bosnia-Herzegovina", "Bosnia"],
  BRU: ["Brunei Darussalam"],
  CGO: ["Republic of the Congo", "Congo Republic"],
  CHN: ["China PR"],
  CIV: ["Côte d'Ivoire"],
  COD: ["Congo DR", "Democratic Republic of the Congo", "RD Congo", "República Democrática del Congo"],
  CPV: ["Cape Verde", "Cape Verde Islands", "Cabo Verde"],
  CZE: ["Czech Republic", "República Checa", "República Txeca"],
  GAM: ["The Gambia"],
  IRL: ["Republic of Ireland", "República de Irlanda", "República d'Irlanda"],
  IRN: ["IR Iran"],
  KGZ: ["Kyrgyz Republic"],
  KOR: ["Korea Republic", "República de Corea"],
  KSA: ["Arabia Saudita", "Arabia Saudí"],
  MKD: ["Macedonia", "FYR Macedonia"],
  NED: ["Holland", "Holanda", "The Netherlands"],
  PRK: ["Korea DPR", "DPR Korea"],
  QAT: ["Qatar", "Catar"],
  SKN: ["Saint Kitts and Nevis"],
  LCA: ["Saint Lucia"],
  SWZ: ["Swaziland"],
  TLS: ["East Timor"],
  TPE: ["Chinese Taipei"],
  TUR: ["Turkey", "Türkiye"],
  UAE: ["UAE"],
  USA: ["USA", "United States of America", "EE. UU.", "EEUU", "EUA"],
  VIN: ["Saint Vincent and the Grenadines", "St. Vincent and the Grenadines"],
  VIR: ["US Virgin Islands"],
  WAL: ["País de Gales", "País de Gal·les", "Galles"],
};

/** Names of a country that more often mean a club. */
export const CLUBS_FIRST: readonly string[] = ["Granada"];
