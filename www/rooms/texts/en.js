export const en = {
  "together.next": "Open the room",

  room: "The room",
  "room.open": "Room and reactions",
  "room.back": "Back to your room",
  "room.back.guest": "Back to the room you were in",
  "room.game_on": "Your room still has a game on, so you are back in it.",
  "room.invite": "Invite",
  "room.link": "One link for all, all evening",
  "room.share": "Send the link",
  "room.message": "{host} invites you to play {game}",
  "room.via": "Sealed messages go through {relays}.",
  "room.local":
    "Only this computer can open this address. For phones, start with “npm start -- --lan”, or publish the site.",
  "room.connecting": "Connecting…",
  "room.retrying": "The page keeps trying.",
  "room.people": "Who is here",
  "room.you": "you",
  "room.host": "Host",
  "room.away": "away",
  "room.begins": "begins next",
  "room.waits": "waits for a seat",
  "room.watches": "watches",
  "room.wins": { one: "1 win of {games}", other: "{count} wins of {games}" },
  "room.present": "{count} here: {names}",
  "room.role": "In the next game",
  "room.level": "How well it plays",
  "room.up": "Move one seat up",
  "room.rename": "Change",
  "room.hand_over": "Make host",
  "room.remove.ask": "Remove {name}?",
  "room.remove.about":
    "They cannot come back from that browser until you allow it. If they have a hand, a computer gets it.",
  "room.remove.yes": "Remove",
  "room.remove.later": "It can be removed once this game is over.",
  "room.forgive": "Let removed people in again",
  "room.add": "Add a computer",
  "room.fill": {
    one: "If you start now, a computer takes the free seat.",
    other: "If you start now, computers take the {count} free seats.",
  },
  "room.lock": "Lock the door",
  "room.lock.about": "Only those who are in the room now can come back.",
  "room.next": "The next game",
  "room.change": "Change the game or its rules",
  "room.without": "Off: {rule}",
  "room.wait": "You are in. {name} starts the game.",
  "room.again": "Ask for a rematch",
  "room.wants_again": { one: "{names} wants a rematch", other: "{names} want a rematch" },
  "room.wants_again.short": "Rematch? {count} in favour",
  "room.came": "{name} has come in",
  "room.new_host": { you: "You are the host now", other: "{name} is the host now" },
  "room.score": "Tonight: {score}",
  "room.no_score": "Tonight: no win yet",
  "room.watching": "You are watching until the next game.",
  "room.only_watching": "You are watching.",
  "room.take": "Take over from {name}",
  "room.lobby": "Back to the lobby",
  "room.leave": "Leave",
  "room.leave.score": "Leave with the score",
  "room.home": "To the home page",
  "room.here": "Go on here",
  "room.reactions": "Show the others’ reactions",
  "room.flat": "This device lies in the middle",
  "room.no_relay": "This device cannot reach the relay. Play goes on by itself when it can.",
  "room.host_away": "{name}, the host, has been away since {time}.",
  "room.taking_over": "Another device takes over once most players are here.",
  "room.no_heir": "Nobody can take over, so play waits.",
  "room.handing_over": "The room is getting a new host…",
  "room.stalled": "Too few players are here, so play waits for {names}.",
  "room.no_host":
    "Nobody answers. The room may be closed, or its host’s page is not open. Ask whoever sent you the link. The page keeps trying.",

  overrule: "Go on without them",
  "overrule.ask": "Go on without them?",
  "overrule.about":
    "Computers play their hands. Do this only if they have stopped playing. If they have gone on among themselves, their game counts, and what you play now is lost.",

  "turn.time": "Time for a turn",
  "turn.off": "No limit",
  "turn.seconds": "{count} s",
  "turn.each": { one: "1 second for a turn", other: "{count} seconds for a turn" },

  evening: "The evening’s score",
  "evening.winner": { one: "{names} wins the evening!", other: "{names} win the evening!" },
  "evening.wins": { one: "win", other: "wins" },
  "evening.left": "You have left the room.",
  "evening.back": "Back to the room",
  "evening.another": "Open a new room",

  "role.plays": "Plays",
  "role.watches": "Watches",

  "reaction.clap": "Nice!",
  "reaction.laugh": "Ha ha!",
  "reaction.ouch": "Oh no!",
  "reaction.think": "Hmm…",
  "reaction.sorry": "Sorry!",

  "away.act": "What now?",
  "away.about":
    "Whoever comes back gets their hand back from the computer. To play on in another browser, they open the link there, and you give them their hand here.",
  "away.replace": "Let a computer play",
  "away.wait": "Wait instead",

  give: "Give it to {name}",
  "give.ask": "Give the hand to {name}?",
  "give.about":
    "{name} sees the cards of {holder}, and plays that seat for the rest of this game. The same person on another device also gets their name and their wins.",
  "give.same": "It is the same person",

  "start.ask": "Not everybody is here",
  "start.about": "Away: {names}. If you keep a seat, the game waits when it is their turn.",
  "start.without": "Start without them",
  "start.with": "Keep their seat",

  "end.ask": "Stop this game?",
  "end.about": "All go back to the lobby, and the game does not count.",
  "end.yes": "Stop it",

  "leave.host.ask": "Leave the room?",
  "leave.host.about": "{outlook} Closing the room ends the evening for everybody.",
  "leave.outlives": "If you leave, another player’s device takes over.",
  "leave.waits": "If you leave for now, the others wait for you, and the link stays.",
  "leave.paired": "Guests who were paired by codes must pair again.",
  "leave.hand_over": "Hand over to {name} and leave",
  "leave.for_now": "Leave for now",
  "leave.close": "Close the room",
  "leave.guest.ask": "Leave the room?",
  "leave.guest.about": "Your seat is kept, and the link brings you back.",
  "leave.guest_paired.ask": "Leave the room?",
  "leave.guest_paired.about": "Your seat is kept, but you must pair again to come back.",

  "over.locked": "The host has locked the door. Ask them to open it.",
  "over.full": "This room is full.",
  "over.removed": "The host has removed you from the room.",
  "over.closed": { you: "You have closed the room.", other: "The host has closed the room." },
  "over.moved": "The room has a new link. Ask the host for it.",
  "over.cut": "This connection has ended. The room may be open in another tab.",
  "over.replaced": "You have opened this room in another tab.",
  "over.lost": "The connection has ended. Pair again, and you get your seat and your hand back.",
  "over.guest_outdated":
    "This device lacks the host's game, or has an older release. Go online and reload.",
  "over.host_outdated":
    "The host has an older release of Spieltisch, and must update: go online and reload.",

  "relay.about":
    "A link needs a relay: a server that passes messages on. It sees everybody’s internet address and when they play, but no name and no card.",
  "relay.public": "Use the public relay {relay}",
  "relay.public.about":
    "The Mosquitto project runs it for tests. It is free, and may be slow or down.",
  "relay.own": "Use your own relay",
  "relay.address": "Its address",
  "relay.plain": "A page on HTTPS can use only addresses that begin with wss://.",
  "relay.other.about":
    "The link changes, so everybody must open the new one. They keep their seats.",
  "relay.drop": "Stop using this relay",

  invite: "Pair a guest",
  "invite.pair": "Pair by codes",
  "invite.pair.about": "For a place without a relay. The devices must be on one Wi-Fi or hotspot.",
  "invite.more": "The lock and the relay",
  "invite.host_only": "This room has no link. The host can pair another guest.",
  "invite.show": "Let your guest scan this code, or send them the link.",
  "invite.read": "They get a code in return. Hold it before this camera.",
  "invite.camera": "Allow the camera, to scan your guest's code.",
  "invite.no_camera": "Go on without a camera",
  "invite.local":
    "Other devices cannot open this page's address. Your guest opens Spieltisch on their own, presses “Join a game” and scans or pastes this code.",
  "invite.code": "The invitation",
  "invite.paste": "Or paste their code",
  "invite.connecting": "The code is read. Connecting…",
  "invite.retry": "Try again",

  "join.ask":
    "Scan the code on the host's screen, or paste their link. If you were playing, you get your seat and your hand back.",
  "join.via":
    "Sealed messages go through {relays}, which sees your internet address but no name and no card.",
  "join.invited": "You are invited. Be on the host's Wi-Fi or hotspot.",
  "join.enter": "Join",
  "join.stuck.help":
    "An invitation works for one guest. If somebody else has used it, or nothing happens, scan a new one. Both devices must be on one Wi-Fi or hotspot, without a VPN.",
  "join.expired":
    "The host has not read your code in five minutes. Somebody else may have used that invitation. Scan a new one.",
  "join.camera":
    "This browser finds no address for this device. On a network without internet, it gives one only to a page that may use the camera. No picture is taken.",
  "join.camera.allow": "Allow the camera and go on",
  join: "Join a game",
  "join.scan": "Scan the code",
  "join.paste": "Or paste the invitation",
  "join.name": "Your name",
  "join.show":
    "Show this code to the host's camera, or send it to them. Keep this page open: it goes on by itself.",
  "join.code": "Your code",
  "join.again": "Scan a new invitation",
  "join.name_needed": "Give a name that is not just spaces.",

  "code.copy": "Copy",
  "code.copied": "Copied.",
  "code.by_hand": "Copy it from the field.",
  "code.use": "Use it",
  "code.no_camera": "No camera can be used here, so the code has to be sent as text.",

  "error.no_room": "This browser holds no room. Open one with “In a room”, or use the host's link.",
  "error.not_let_in": "This device is not in the room: {ending}.",
  "error.other_relay":
    "This link uses a relay that this site does not allow: {relays}. Ask the host for a new link.",
  "error.old_answer":
    "That code answers an earlier invitation, which another guest may have used. Let your guest scan this one.",
  "error.no_code": "That is no code of Spieltisch. Copy all of it, with its “#”.",
  "error.not_join": "That is a guest's code. You need the host's invitation.",
  "error.not_answer": "That is an invitation. You need the code that your guest gets from it.",
  "error.code_damaged": "This code was cut or changed. Copy or scan it again.",
  "error.code_version":
    "This code comes from a newer release, so this device must update: go online and reload.",
  "error.no_webrtc":
    "This browser cannot connect to other devices: WebRTC is missing or switched off.",
  "error.no_network":
    "This device is on no network. Join a Wi-Fi or a hotspot; it needs no internet.",
  "error.no_route":
    "The two devices could not reach each other. Both must be on one Wi-Fi or hotspot, without a VPN, and the guest's page must stay open. A guest network often keeps devices apart; a phone's hotspot does not. Here is a new invitation.",
};
