-- A stand-in for Tabletop Simulator. It speaks JSON, one value a line: it reads
-- a scene, writes each web request and reads its reply, then writes the outcome.

local dkjson = require("dkjson")

local function receive() return (dkjson.decode(io.read("l"))) end
local function send(value)
  io.write(dkjson.encode(value), "\n")
  io.flush()
end

local scene = receive()
local objects, waiting, hotkeys = {}, {}, {}
local chat = { all = {}, host = {}, Red = {}, Black = {} }
local offered = {}

for guid, figure in pairs(scene.figures) do
  objects[guid] = {
    getGUID = function() return guid end,
    getName = function() return figure.name end,
    getGMNotes = function() return figure.notes end,
    setGMNotes = function(notes) figure.notes = notes end,
  }
end

-- The game's patterns, and its JSON.encode, misread what is not ASCII. This Lua's
-- would not, so here they fail instead. dkjson keeps the ones that it loaded with.
local find = string.find
local function ascii(text, what)
  assert(not find(text, "[\128-\255]"), "the game's " .. what .. " would misread " .. text)
  return text
end
for _, name in ipairs({ "byte", "find", "gmatch", "gsub", "match" }) do
  local original = string[name]
  string[name] = function(text, ...) return original(ascii(text, name), ...) end
end

-- Like the game's, this JSON throws on bad text and forgets whether an empty
-- table was an object.
JSON = {
  encode = function(value) return ascii(dkjson.encode(value), "JSON.encode") end,
  decode = function(text)
    local value, _, problem = dkjson.decode(text, 1, nil, nil, nil)
    assert(not problem, problem)
    return value
  end,
}
Player = { Red = {}, Black = {} }
for _, color in ipairs(scene.seats) do
  Player[color] = {
    seated = true,
    host = color == scene.host,
    getSelectedObjects = function()
      local selected = {}
      for i, guid in ipairs(scene.selected) do selected[i] = objects[guid] end
      return selected
    end,
    showOptionsDialog = function(_, options, _, callback)
      offered = options
      if scene.pick then callback(options[scene.pick], scene.pick, color) end
    end,
  }
end
WebRequest = { custom = function(url, method, download, body, headers, callback)
  assert(download, "the reply would have no text")
  table.insert(waiting, { request = { url = url, method = method, body = body, headers = headers }, callback = callback })
end }
function getObjectFromGUID(guid) return objects[guid] end
function addHotkey(label, callback) hotkeys[label] = callback end
function print(text) table.insert(chat.host, text) end
function printToAll(text) table.insert(chat.all, text) end
function printToColor(text, color)
  assert(Player[color].seated, "nobody sits at " .. color)
  table.insert(chat[color], text)
end

assert(load(scene.script, "Global"))()
onLoad()
for _ = 1, scene.presses do hotkeys["Referee: attack"](scene.color, objects[scene.hovered]) end
if scene.deleted then objects[scene.deleted] = nil end
for _, call in ipairs(waiting) do
  send({ request = call.request })
  call.callback(receive())
end
send({ figures = scene.figures, chat = chat, offered = offered })
