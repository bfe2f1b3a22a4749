export const en = {
  "together.game": "Play {game} together",
  "together.next": "Invite the guests",
  "seat.me": "Me, on this device",
  "seat.guest": "A guest",
  "seat.guest_name": "They give it",
  "seat.table":
    "Each guest plays on their own device. If you take no seat, this device shows the table and no hand.",

  "lobby.invite": "All devices must be on one Wi-Fi or hotspot. Invite your guests one by one.",
  "lobby.full": "Everybody is here.",
  "lobby.wait": "You are connected. The host starts the game.",
  "lobby.fill": {
    one: "If you start now, a computer ({bot}) takes the free seat.",
    other: "If you start now, computers ({bot}) take the {count} free seats.",
  },
  "lobby.free": "Free seat",
  "lobby.away": "Not connected",
  "lobby.here": "Connected",
  "lobby.you": "This device",

  invite: "Invite a guest",
  "invite.short": "Invite",
  "invite.seat": "Invite a guest to seat {number}",
  "invite.again": "Invite {name} again",
  "invite.back": "Invite again",
  "invite.camera": "Allow the camera, to scan your guest's code.",
  "invite.no_camera": "Go on without a camera",
  "invite.show": "Let your guest scan this code with their camera app, or send them the link.",
  "invite.local":
    "Other devices cannot open this page's address. Your guest opens Spieltisch on their own, presses “Join a game” and scans or pastes this code.",
  "invite.code": "The invitation",
  "invite.read":
    "They give their name and get a code. Hold it before this device's camera, and keep this open until they are in.",
  "invite.paste": "Or paste their code",
  "invite.connecting": "The code is read. Connecting…",
  "invite.retry": "Try again",
  "away.replace": "Let a computer play",
  "away.wait": "Wait instead",

  join: "Join a game",
  "join.ask":
    "Ask the host to invite you, and scan the code on their screen. If you were playing, you get your seat and your hand back.",
  "join.scan": "Scan the code",
  "join.paste": "Or paste the invitation",
  "join.invited": "You are invited. Be on the host's Wi-Fi or hotspot, and give your name.",
  "join.back": "This invitation is for the seat of {name}.",
  "join.name": "Your name",
  "join.show":
    "Show this code to the host's camera, or send it to them. Keep this page open: it goes on by itself.",
  "join.code": "Your code",
  "join.stuck": "Nothing happens?",
  "join.stuck.help":
    "Both devices must be on one Wi-Fi or hotspot, without a VPN. A guest network often keeps devices apart; a phone's hotspot does not. An invitation works for one guest, once.",
  "join.again": "Scan a new invitation",
  "lost.help": "Your seat and your hand are kept. Ask the host to invite you again.",
  "lost.over": "The game is in your list.",
  "guest.over": "The game is in your list. Stay here for a rematch.",

  "code.copy": "Copy",
  "code.copied": "Copied.",
  "code.by_hand": "Copy it from the field.",
  "code.use": "Use it",
  "code.no_camera": "No camera can be used here, so the code has to be sent as text.",
  "code.no_library":
    "This site was built without QR codes, which `npm run build` adds. Send the text.",
  "error.other_tab": "That game is being hosted in another tab. Go on there, or close that tab.",
  "join.other": "You last played as {own}. Go on only if you are to take over the hand of {name}.",
  "join.name_needed": "Give a name that is not just spaces.",
  "error.no_code": "That is no code of Spieltisch. Copy all of it, with its “#”.",
  "error.not_join": "That is a guest's code. You need the host's invitation.",
  "error.not_answer": "That is an invitation. You need the code that your guest gets from it.",
  "error.code_damaged": "This code was cut or changed. Copy or scan it again.",
  "error.code_version":
    "This code comes from a newer release, so this device must update: go online and reload.",
  "error.old_answer": "That code answers an earlier invitation. Let your guest scan this one.",
  "error.no_webrtc":
    "This browser cannot connect to other devices: WebRTC is missing or switched off.",
  "error.no_network":
    "This device is on no network. Join a Wi-Fi or a hotspot; it needs no internet.",
  "error.no_route":
    "The two devices could not reach each other. Both must be on one Wi-Fi or hotspot, without a VPN, and the guest's page must stay open. A guest network often keeps devices apart; a phone's hotspot does not. Here is a new invitation.",
};
