-- Referee for Tabletop Simulator: select whoever acts, point at the target and
-- press the "Referee: attack" game key. Paste this file into the Global script.
-- Each figure keeps its sheet, as JSON, in its GM Notes.

local REFEREE_URL = "http://localhost:8080"
-- The service's --token, if it has one. It is saved with the game.
local REFEREE_TOKEN = ""
-- The `side` on the players' sheets. The table is told what that side may know.
local PARTY = "party"
-- What to add to every request, in each game: { rulings = { ... } }, say.
local REQUEST = { faded = {}, envious = {} }

local WHITE, GREY, RED = { 1, 1, 1 }, { 0.7, 0.7, 0.7 }, { 1, 0.4, 0.4 }

-- The game's string patterns see only the low byte of a character, and so take
-- a curly apostrophe for a control character. Its JSON.encode is built on them.
-- So users' text meets neither: it is read a character at a time.
local function rewrite(text, replacements)
  local parts = {}
  for i = 1, #text do
    local character = text:sub(i, i)
    parts[i] = replacements[character] or character
  end
  return table.concat(parts)
end

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\" }
for code = 0, 31 do ESCAPES[string.char(code)] = string.format("\\u%04x", code) end

local function encode(value)
  if type(value) == "string" then return '"' .. rewrite(value, ESCAPES) .. '"' end
  if type(value) ~= "table" then return JSON.encode(value) end
  local parts = {}
  if #value > 0 or next(value) == nil then
    for i, item in ipairs(value) do parts[i] = encode(item) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do table.insert(parts, encode(key) .. ":" .. encode(item)) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function decode(text)
  local ok, value = pcall(JSON.decode, text)
  return ok and type(value) == "table" and value or nil
end

-- Chat reads [square brackets] as BBCode.
local function inert(text)
  return rewrite(text, { ["["] = "(", ["]"] = ")" })
end

local STYLES, NO_HEX = { ["[-]"] = true }, {}
for style in ("bius"):gmatch(".") do STYLES["[" .. style .. "]"], STYLES["[/" .. style .. "]"] = true, true end
for digit in ("0123456789abcdefABCDEF"):gmatch(".") do NO_HEX[digit] = "" end

-- Returns the length of the colour or style tag that starts a text, if one does.
local function tagLength(text)
  if STYLES[text:sub(1, 3)] then return 3 end
  if STYLES[text:sub(1, 4)] then return 4 end
  if text:sub(1, 1) == "[" and text:sub(8, 8) == "]" and rewrite(text:sub(2, 7), NO_HEX) == "" then return 8 end
end

local function untagged(text)
  local kept = ""
  while text ~= "" do
    local length = tagLength(text)
    if not length then kept = kept .. text:sub(1, 1) end
    text = text:sub((length or 1) + 1)
  end
  return kept
end

-- The GM sits in the black seat or, while that is empty, is the host.
local function isGM(color)
  return color == "Black" or (not Player.Black.seated and Player[color].host)
end

local function tellGM(text, tint)
  if Player.Black.seated then printToColor(text, "Black", tint) else print(text) end
end

local function complain(color, text)
  printToColor("Referee: " .. inert(text), color, RED)
end

local function recount(account, tell, heading, tint)
  tell("[b]" .. heading .. inert(account.summary) .. "[/b]", tint)
  for _, step in ipairs(account.steps) do tell(inert(step.text), tint) end
end

-- Reads a figure. Its GUID tells it from others of its name.
local function fighter(object)
  local guid, notes = object.getGUID(), object.getGMNotes()
  local sheet = decode(notes)
  if not sheet then return nil end
  local name = untagged(object.getName())
  sheet.id, sheet.name = guid, name ~= "" and name or guid
  return { guid = guid, notes = notes, sheet = sheet, inParty = tostring(sheet.side):lower() == PARTY:lower() }
end

local function unchanged(figure)
  local object = getObjectFromGUID(figure.guid)
  return object ~= nil and object.getGMNotes() == figure.notes
end

-- Stores a sheet without what came from the figure, which a copy must not keep.
local function store(figure, sheet)
  sheet.id, sheet.name, sheet.side = nil, nil, figure.sheet.side
  getObjectFromGUID(figure.guid).setGMNotes(encode(sheet))
end

-- The reason for a refusal may quote a foe's sheet, so only the GM reads it.
local function refuse(color, problem)
  if isGM(color) then return complain(color, problem.detail) end
  complain(color, "Refused: " .. rewrite(tostring(problem.code), { _ = " " }) .. ". The GM has been told why.")
  tellGM("Referee: " .. inert(problem.detail), RED)
end

local function finish(color, actor, target, reply)
  -- An error status does not set is_error, so the body is read first.
  local answer = decode(reply.text) or {}
  if answer.detail then return refuse(color, answer) end
  if not answer.steps then
    return complain(color, reply.is_error and "No answer from " .. REFEREE_URL .. ": " .. tostring(reply.error)
      or REFEREE_URL .. " answered " .. reply.response_code .. ", but not as Referee does.")
  end
  if not unchanged(actor) or (target and not unchanged(target)) then
    return complain(color, "A figure changed while the action was being resolved. Try again.")
  end
  store(actor, answer.actor)
  if target then store(target, answer.target) end
  if answer.public then recount(answer.public, printToAll, "", WHITE) end
  recount(answer, tellGM, "To the GM: ", GREY)
  if not answer.public then complain(color, "Only the GM was told, since nobody in this is on the side " .. PARTY .. ".") end
end

-- With no technique, the action is a plain attack.
local function send(color, actor, target, technique)
  local system = actor.sheet.max_health and "envious" or "faded"
  local request = { actor = actor.sheet, target = target and target.sheet, technique = technique }
  if actor.inParty or (target and target.inParty) then request.audience = PARTY end
  for key, value in pairs(REQUEST[system]) do request[key] = value end
  local headers = { ["Content-Type"] = "application/json" }
  if REFEREE_TOKEN ~= "" then headers.Authorization = "Bearer " .. REFEREE_TOKEN end

  -- WebRequest.post would send a form.
  local url = REFEREE_URL .. "/v1/" .. system .. (request.technique and "/use" or "/attack")
  WebRequest.custom(url, "POST", true, encode(request), headers, function(reply)
    finish(color, actor, target, reply)
  end)
end

-- What is not a list of named techniques is left for the service to explain.
local function techniqueNames(sheet)
  local names, labels = {}, {}
  for _, technique in ipairs(type(sheet.techniques) == "table" and sheet.techniques or {}) do
    if type(technique) == "table" and type(technique.name) == "string" then
      table.insert(names, technique.name)
      table.insert(labels, inert(technique.name))
    end
  end
  return names, labels
end

local function attack(color, hovered)
  local selected = Player[color].getSelectedObjects() or {}
  if #selected ~= 1 or hovered == selected[1] then
    return complain(color, "Select one figure, and point at another or at nothing.")
  end
  local actor, target = fighter(selected[1]), hovered and fighter(hovered)
  if not actor or (hovered and not target) then
    return complain(color, "The " .. (actor and "target" or "selected figure") .. " needs a sheet, as JSON, in its GM Notes.")
  end
  if not (actor.inParty or isGM(color)) then
    return complain(color, "Only the GM acts for a figure that is not on the side " .. PARTY .. ".")
  end

  local names, labels = techniqueNames(actor.sheet)
  if #names <= 1 then return send(color, actor, target, names[1]) end
  Player[color].showOptionsDialog("Technique", labels, 1, function(_, index)
    send(color, actor, target, names[index])
  end)
end

function onLoad()
  addHotkey("Referee: attack", attack)
end
