export default {
  "signedOut.removed":
    "S'ha tancat la sessió perquè el teu compte ja no és en aquesta quiniela. Si s'ha fusionat amb un altre de teu, entra amb aquell. Si no, parla amb qui l'organitza.",
  "signedOut.credentials":
    "S'ha tancat la sessió perquè s'ha canviat la teva contrasenya o el teu correu. Si no has estat tu, demana un enllaç a qui organitza la quiniela.",
  "signedOut.link":
    "S'ha tancat la sessió perquè s'ha fet servir un enllaç nou al teu compte en un altre dispositiu. Si no has estat tu, avisa qui organitza la quiniela: a l'historial consta qui l'ha creat.",
  "signedOut.expired": "La sessió ha caducat. Torna a iniciar la sessió.",
} as const;
