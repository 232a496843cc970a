local loot = require("scripts.loot")

function turn(hero)
  table.sort(loot)
  for _, item in ipairs(loot) do hero:take(item) end
  hero.health = hero.health + bonus(3)
  return string.format("%s found %s and has %d health", string.upper(hero:getName()), table.concat(loot, ", "), hero.health)
end
