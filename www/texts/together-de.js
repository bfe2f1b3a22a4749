/** @type {typeof import("./together-en.js").en} */
export const de = {
  "together.game": "{game} zusammen spielen",
  "together.next": "Gäste einladen",
  "seat.me": "Ich, an diesem Gerät",
  "seat.guest": "Ein Gast",
  "seat.guest_name": "Nennt ihn selbst",
  "seat.table":
    "Jeder Gast spielt am eigenen Gerät. Nimmst du keinen Platz, zeigt dieses Gerät den Tisch und keine Hand.",

  "lobby.invite":
    "Alle Geräte müssen im selben WLAN oder Hotspot sein. Lade deine Gäste nacheinander ein.",
  "lobby.full": "Alle sind da.",
  "lobby.wait": "Du bist verbunden. Der Gastgeber beginnt die Partie.",
  "lobby.fill": {
    one: "Beginnst du jetzt, nimmt ein Computer ({bot}) den freien Platz.",
    other: "Beginnst du jetzt, nehmen Computer ({bot}) die {count} freien Plätze.",
  },
  "lobby.free": "Freier Platz",
  "lobby.away": "Nicht verbunden",
  "lobby.here": "Verbunden",
  "lobby.you": "Dieses Gerät",

  invite: "Einen Gast einladen",
  "invite.short": "Einladen",
  "invite.seat": "Einen Gast auf Platz {number} einladen",
  "invite.again": "{name} wieder einladen",
  "invite.back": "Wieder einladen",
  "invite.camera": "Erlaube die Kamera, um den Code deines Gastes zu scannen.",
  "invite.no_camera": "Ohne Kamera weiter",
  "invite.show": "Lass deinen Gast diesen Code mit der Kamera-App scannen, oder schicke den Link.",
  "invite.local":
    "Andere Geräte können die Adresse dieser Seite nicht öffnen. Dein Gast öffnet Spieltisch selbst, drückt „Mitspielen“ und scannt diesen Code oder fügt ihn ein.",
  "invite.code": "Die Einladung",
  "invite.read":
    "Dein Gast nennt seinen Namen und bekommt einen Code. Halte ihn vor die Kamera dieses Geräts, und lass dies offen, bis er da ist.",
  "invite.paste": "Oder füge den Code ein",
  "invite.connecting": "Der Code ist gelesen. Verbinde …",
  "invite.retry": "Noch einmal versuchen",
  "away.replace": "Computer spielen lassen",
  "away.wait": "Lieber warten",

  join: "Mitspielen",
  "join.ask":
    "Lass dich vom Gastgeber einladen und scanne den Code auf seinem Bildschirm. Hast du schon mitgespielt, bekommst du Platz und Hand zurück.",
  "join.scan": "Code scannen",
  "join.paste": "Oder füge die Einladung ein",
  "join.invited":
    "Du bist eingeladen. Sei im WLAN oder Hotspot des Gastgebers und nenne deinen Namen.",
  "join.back": "Diese Einladung gilt für den Platz von {name}.",
  "join.name": "Dein Name",
  "join.show":
    "Zeige diesen Code der Kamera des Gastgebers, oder schicke ihn. Lass diese Seite offen: Es geht von selbst weiter.",
  "join.code": "Dein Code",
  "join.stuck": "Nichts passiert?",
  "join.stuck.help":
    "Beide Geräte müssen im selben WLAN oder Hotspot sein, ohne VPN. Ein Gastnetz trennt Geräte oft voneinander, der Hotspot eines Handys nicht. Eine Einladung gilt für einen Gast, einmal.",
  "join.again": "Neue Einladung scannen",
  "lost.help": "Dein Platz und deine Hand bleiben erhalten. Lass dich wieder einladen.",
  "lost.over": "Die Partie steht in deiner Liste.",
  "guest.over": "Die Partie steht in deiner Liste. Bleib für eine Revanche hier.",

  "code.copy": "Kopieren",
  "code.copied": "Kopiert.",
  "code.by_hand": "Kopiere es aus dem Feld.",
  "code.use": "Verwenden",
  "code.no_camera": "Hier ist keine Kamera nutzbar, daher muss der Code als Text geschickt werden.",
  "code.no_library":
    "Diese Seite wurde ohne QR-Codes gebaut; `npm run build` fügt sie hinzu. Schicke den Text.",
  "error.other_tab":
    "Diese Partie läuft in einem anderen Tab. Spiele dort weiter oder schließe ihn.",
  "join.other":
    "Du hast zuletzt als {own} gespielt. Mach nur weiter, wenn du die Hand von {name} übernehmen sollst.",
  "join.name_needed": "Nenne einen Namen, der nicht nur aus Leerzeichen besteht.",
  "error.no_code": "Das ist kein Code von Spieltisch. Kopiere ihn ganz, mit seinem „#“.",
  "error.not_join": "Das ist der Code eines Gastes. Du brauchst die Einladung des Gastgebers.",
  "error.not_answer": "Das ist eine Einladung. Du brauchst den Code, den dein Gast damit bekommt.",
  "error.code_damaged":
    "Dieser Code ist abgeschnitten oder verändert. Kopiere oder scanne ihn noch einmal.",
  "error.code_version":
    "Dieser Code stammt aus einer neueren Version. Dieses Gerät muss erneuern: online gehen und neu laden.",
  "error.old_answer":
    "Dieser Code antwortet auf eine frühere Einladung. Lass deinen Gast diese hier scannen.",
  "error.no_webrtc":
    "Dieser Browser kann sich nicht mit anderen Geräten verbinden: WebRTC fehlt oder ist abgeschaltet.",
  "error.no_network":
    "Dieses Gerät ist in keinem Netz. Geh in ein WLAN oder einen Hotspot; Internet ist nicht nötig.",
  "error.no_route":
    "Die beiden Geräte haben sich nicht erreicht. Beide müssen im selben WLAN oder Hotspot sein, ohne VPN, und die Seite des Gastes muss offen bleiben. Ein Gastnetz trennt Geräte oft voneinander, der Hotspot eines Handys nicht. Hier ist eine neue Einladung.",
};
