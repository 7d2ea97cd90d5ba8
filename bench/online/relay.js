// The baseline: Socket.IO passing each move on to a room, with no rules, no checks and no store.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { transports: ['websocket'], pingInterval: 5000, pingTimeout: 10_000 });
io.on('connection', (socket) => {
  let room;
  socket.on('enter', ({ code }, acknowledge) => {
    room = code;
    socket.join(code);
    acknowledge({ ok: true });
  });
  socket.on('move', (move, acknowledge) => {
    io.to(room).emit('update', move);
    acknowledge({ ok: true });
  });
});
http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}`));
