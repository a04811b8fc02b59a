-- The peer: the same frame as bullets.c, through LÖVE's SpriteBatch. Prints CPU ms a frame.
local COUNT, WARM_UP_FRAMES, FRAMES, ROUNDS = 2000, 30, 300, 5
local WIDTH, HEIGHT, SIZE = 720, 1080, 32 -- the field and a bullet, in pixels

local function wrapped(value, size)
    if value < 0 then return value + size end
    if value >= size then return value - size end
    return value
end

local function draw_frame(batch, motes)
    batch:clear()
    for i = 1, COUNT do
        local mote = motes[i]
        mote.x = wrapped(mote.x + mote.vx / 60, WIDTH)
        mote.y = wrapped(mote.y + mote.vy / 60, HEIGHT)
        mote.angle = wrapped(mote.angle + math.pi / 60, 2 * math.pi)
        batch:add(mote.x, mote.y, mote.angle, 1, 1, SIZE / 2, SIZE / 2)
    end
    love.event.pump()
    love.graphics.clear()
    love.graphics.draw(batch)
    love.graphics.present()
end

function love.run()
    local image = love.graphics.newImage(love.image.newImageData(SIZE, SIZE))
    local batch = love.graphics.newSpriteBatch(image, COUNT, "stream")
    local motes = {}
    for i = 1, COUNT do
        local angle = math.random() * 2 * math.pi
        motes[i] = {x = math.random() * WIDTH, y = math.random() * HEIGHT, angle = angle,
                    vx = 200 * math.sin(angle), vy = 200 * math.cos(angle)}
    end
    for _ = 1, WARM_UP_FRAMES do draw_frame(batch, motes) end

    local rounds = {}
    for round = 1, ROUNDS do
        local start = os.clock()
        for _ = 1, FRAMES do draw_frame(batch, motes) end
        rounds[round] = (os.clock() - start) * 1000 / FRAMES
    end
    table.sort(rounds)
    print(string.format("%.4f", rounds[math.ceil(ROUNDS / 2)]))
    return function() return 0 end
end
