// Made by scripts/word_counts.ts from 300 Claude Code sessions that 7 projects publish.
// They are credited in docs/lookups.md.

/** In how many of 1,000 sessions each stem is used. It is searched as it stands, so it costs nothing to load. */
export const WORD_COUNTS = `
 the:817 to:700 and:620 in:563 a:553 is:550 it:537 that:520 thi:510 for:500 we:493 i:450 can:430 of:427 not:403 be:400
 you:390 on:387 with:380 add:367 commit:363 but:363 us:350 test:347 s:343 if:333 what:333 ar:330 do:330 me:314 let:311
 have:307 t:300 now:298 as:293 should:290 file:288 all:284 or:283 chang:283 need:277 creat:273 check:273 from:270
 agent:267 when:267 so:260 there:257 also:257 at:253 go:253 pass:245 user:243 work:243 entir:240 code:240 fix:240
 just:237 onli:237 exist:237 new:237 run:236 updat:234 verifi:233 no:232 issu:230 an:230 make:230 by:228 then:227
 here:226 ad:223 would:223 ll:223 read:220 summari:206 good:206 current:203 md:203 why:203 review:200 fail:200
 like:200 both:199 alreadi:198 think:197 error:197 wa:197 understand:196 line:194 befor:194 full:194 done:191 see:190
 function:188 implement:188 which:185 look:183 how:183 clean:178 doe:177 session:177 branch:177 call:177 start:173
 ha:172 first:171 ye:170 cli:167 pr:163 these:163 context:163 about:163 them:162 instead:161 sinc:161 ani:160 re:160
 more:160 state:160 type:158 two:158 log:157 github:157 get:157 want:157 complet:156 includ:156 same:156 still:155
 set:154 path:153 comment:153 remov:153 kei:150 actual:150 up:149 prompt:147 return:147 http:147 after:147 pattern:145
 where:144 find:144 ts:144 handl:143 doesn:142 claud:140 some:140 name:140 messag:140 main:140 will:137 pleas:137
 thei:136 right:136 other:134 via:134 specif:133 match:133 task:130 show:130 import:129 everyth:129 correct:128
 clear:127 git:127 id:127 write:127 into:127 hook:125 lint:125 json:123 don:123 output:121 miss:120 field:119
 valid:118 without:118 pre:118 push:117 your:117 time:117 my:116 requir:115 pictur:114 confirm:113 happen:113
 build:113 each:113 refer:113 featur:113 remain:113 section:111 point:111 manual:110 ok:110 integr:110 skip:109
 differ:109 replac:108 command:107 could:107 through:106 step:106 accept:106 gener:105 logic:105 three:105 case:104
 failur:104 content:104 metadata:103 out:103 string:103 com:103 block:103 base:103 format:103 directli:102 found:101
 document:101 open:100 modifi:100 statu:100 doc:100 better:100 workspac:100 structur:99 plan:98 project:98 packag:98
 behavior:98 expect:98 follow:97 api:97 config:97 again:97 option:97 post:97 flow:97 list:96 final:96 becaus:95
 approach:95 strategi:94 real:94 per:93 someth:93 contain:93 e:93 data:93 did:93 helper:93 try:93 those:92 src:92
 thing:90 wai:90 keep:90 question:90 unit:89 were:89 directori:88 design:88 caus:88 share:88 enabl:87 too:87 auto:87
 activ:87 suggest:87 know:87 result:87 default:87 valu:86 flag:85 correctli:85 sure:85 d:85 codebas:84 root:84 vs:84
 end:83 g:83 mean:83 merg:83 across:83 m:83 non:83 bun:83 sai:82 sourc:82 separ:82 made:81 compil:81 might:80 next:80
 setup:80 local:80 extract:80 isn:80 old:79 appli:79 relat:78 bug:78 detect:78 decis:78 back:78 depend:78 link:77
 map:77 while:77 cover:77 seem:77 everi:77 level:76 detail:76 execut:76 warn:75 origin:74 their:74 relev:74 avail:74
 than:74 server:74 resolv:74 schema:74 delet:73 consid:73 repo:73 tool:73 action:73 move:73 true:73 place:73 last:73
 never:73 tabl:73 exact:72 text:72 parallel:72 rout:72 properli:71 singl:71 explor:71 handler:71 shadow:70 note:70
 dure:70 store:70 got:70 ci:70 catch:70 suit:70 observ:70 empti:69 model:69 etc:69 problem:68 respons:68 pars:68
 compon:68 support:68 scope:68 been:68 version:68 load:68 yeah:67 pull:67 duplic:67 cmd:67 exit:67 ai:67 between:67
 noth:67 anoth:67 scenario:67 own:67 alwai:66 edit:66 reason:65 usag:65 take:64 count:64 edg:64 unus:64 app:64 most:64
 queri:64 address:63 learn:63 llm:63 provid:63 break:63 phase:63 yet:63 track:63 onc:63 core:63 chat:63 trigger:63
 longer:63 request:63 entri:63 verif:63 ensur:62 mai:62 even:62 descript:62 item:62 index:62 readi:62 fine:61
 explain:60 captur:60 stage:60 part:60 help:60 anyth:60 second:60 system:60 mayb:60 fals:60 well:60 appear:60 tree:60
 analysi:60 our:59 diff:59 migrat:59 configur:58 consist:58 multipl:58 won:58 fallback:58 refactor:58 futur:57 dev:57
 order:57 stop:57 script:57 continu:57 architectur:57 env:57 proper:57 graph:57 page:57 render:56 ve:56 prevent:56
 wrong:56 direct:55 endpoint:55 method:54 live:54 ui:54 search:54 process:54 assert:54 coverag:53 oper:53 investig:53
 within:53 critic:53 whole:53 event:53 initi:53 folder:53 oh:53 displai:53 els:53 either:53 sens:53 exactli:53
 releas:53 explicit:53 record:53 stale:53 entiti:53 intent:52 defin:52 mention:52 unrel:52 stai:52 must:51 input:51
 against:51 itself:51 side:51 linter:51 feedback:50 b:50 debug:50 author:50 skill:50 inform:50 ask:50 feel:50
 exampl:50 preserv:50 renam:50 cannot:50 develop:50 addit:49 gap:49 zero:49 produc:49 insid:48 signatur:48 access:48
 save:48 comprehens:48 variabl:48 persist:48 proce:48 explicitli:48 pipelin:48 typescript:48 site:48 built:48
 typecheck:48 object:47 propos:47 tell:47 give:47 whether:47 finish:47 cleanup:47 wait:47 trace:47 intern:47 tsx:47
 broken:46 silent:46 creation:46 paramet:46 mode:46 rewrit:46 target:45 workflow:45 fall:45 instruct:45 interfac:45
 reflect:45 fetch:45 layer:45 ident:45 written:44 export:44 rather:44 recommend:44 compat:44 avoid:44 aren:44
 condit:44 later:43 draft:43 arrai:43 high:43 common:43 had:43 date:43 cach:43 filter:43 potenti:43 around:43 didn:43
 caller:43 few:43 locat:43 mark:43 improv:43 token:43 automat:43 possibl:43 url:43 chunk:43 runtim:43 node:43 rule:43
 instal:42 simpl:42 head:42 identifi:42 previou:42 close:42 under:42 normal:42 limit:42 simplifi:42 var:42 switch:41
 come:41 successfulli:41 evalu:41 immedi:41 modul:41 subag:40 assum:40 much:40 wire:40 info:40 touch:40 condens:40
 prefix:40 select:40 print:40 similar:40 style:40 product:40 cross:40 constant:40 auth:40 dont:40 raw:40 convers:39
 resolut:39 discuss:39 sever:39 definit:39 interact:38 conflict:38 wrap:38 report:38 redund:38 visibl:38 earlier:38
 split:38 total:38 carefulli:38 quick:38 progress:38 loop:38 client:38 qualiti:38 hit:38 dispatch:38 cleaner:38
 cleanli:38 eval:37 number:37 invok:37 uuid:37 copi:37 resum:37 decid:37 latest:37 off:37 multi:37 fresh:37 view:37
 allow:37 idea:37 becom:37 inlin:37 drop:37 n:37 init:37 convent:37 enough:36 none:36 plu:36 pick:36 affect:36
 custom:35 complex:35 reus:35 backward:35 safe:35 restor:35 scan:35 infrastructur:35 describ:35 bash:35 concern:35
 thorough:35 forc:34 walk:34 manag:34 present:34 recent:34 gate:34 templat:34 top:33 ignor:33 dir:33 such:33 hmm:33
 low:33 lifecycl:33 histori:33 attribut:33 human:33 pure:33 guess:33 belong:33 doubl:33 standard:33 tri:33 compar:33
 put:33 figur:33 over:33 invalid:33 uncommit:33 hash:33 worth:33 tag:33 shouldn:33 job:33 clearli:33 gather:33
 perform:33 home:33 simpler:33 green:33 servic:33 approv:33 contract:33 extend:33 leav:32 plugin:32 risk:32 semant:32
 fire:32 fulli:32 worktre:32 artifact:32 revert:32 ref:31 awar:31 referenc:31 diagnost:31 control:31 titl:31
 prioriti:31 bodi:31 wave:31 reset:30 mcp:30 c:30 am:30 sub:30 quit:30 larg:30 redact:30 basic:30 q:30 parent:30
 research:30 realli:30 couldn:30 prior:30 especi:30 effect:30 down:30 abl:30 param:30 environ:30 prefer:30 repli:30
 person:30 boundari:30 he:30 insert:30 strip:30 readm:30 feed:30 dist:30 openai:30 busi:30 natur:30 smoke:30
 connect:30 x:30 js:30 overrid:30 focus:30 small:29 independ:29 perfect:29 primari:29 regardless:29 orchestr:29
 constraint:29 self:29 db:29 exclud:29 group:28 left:28 os:28 timeout:28 success:28 solut:28 partial:28 concurr:28
 mismatch:28 togeth:28 inject:28 guard:28 repositori:28 convert:28 hardcod:28 comparison:28 err:28 accur:28
 alongsid:28 rest:28 treat:28 embed:28 declar:28 insight:28 regist:28 simplest:28 bypass:27 linear:27 easier:27
 best:27 assist:27 okai:27 todo:27 behaviour:27 minor:27 forward:27 collect:27 rebas:27 properti:27 intend:27
 anymor:27 r:27 wrapper:27 meant:27 publish:27 howev:27 great:27 chain:27 window:27 ideal:27 mechan:27 signal:27
 tmp:27 shell:27 long:27 bit:27 telemetri:27 permiss:27 solv:27 confid:27 regress:27 remot:27 necessari:27 ahead:27
 outsid:27 enforc:27 binari:27 determinist:27 u:27 receiv:27 frontend:27 isol:27 excel:27 safeti:26 altern:26 notic:26
 send:26 card:26 subsequ:26 header:26 launch:26 lookup:26 yaml:26 score:26 button:26 row:26 spawn:26 minim:26
 purpos:25 given:25 medium:25 null:25 anywher:25 earli:25 termin:25 anywai:25 stderr:25 align:25 popul:25 verdict:25
 serv:25 extra:25 four:25 posit:24 individu:24 maintain:24 undefin:24 thread:24 answer:24 background:24 surfac:24
 kept:24 reject:24 deleg:24 ux:24 deliv:24 iter:23 batch:23 though:23 unchang:23 marker:23 orphan:23 stat:23 confus:23
 indic:23 someon:23 unknown:23 attempt:23 analyz:23 sha:23 combin:23 throw:23 extern:23 shown:23 timestamp:23
 distinct:23 attach:23 known:23 pend:23 introduc:23 relationship:23 focu:23 trust:23 retri:23 respond:23 lead:23
 registri:23 authent:23 gh:23 expand:23 talk:23 govern:23 onboard:23 click:23 ran:23 invoc:23 secur:23 org:23 seri:23
 shape:23 remedi:23 straightforward:23 comput:23 skeleton:23 wasn:22 visual:22 short:22 machin:22 clarifi:22 dead:22
 defer:22 roadmap:22 storag:22 append:22 byte:22 goe:22 area:22 const:22 seed:22 matter:22 abov:22 label:22 solid:22
 nest:21 untrack:21 turn:21 prepar:21 markdown:21 practic:21 begin:21 disabl:21 mani:21 impact:21 absolut:21 race:21
 criteria:21 concret:21 lose:21 elimin:21 rememb:20 secret:20 imag:20 unnecessari:20 account:20 io:20 color:20
 applic:20 durat:20 role:20 stabl:20 fill:20 todai:20 reduc:20 term:20 kill:20 until:20 mock:20 notif:20 specifi:20
 agre:20 runner:20 harder:20 threshold:20 sound:20 languag:20 quickli:20 occur:20 due:20 choic:20 modif:20 global:20
 regard:20 fast:20 claim:20 archiv:20 oauth:20 email:20 screen:20 react:20 assess:20 dep:20 syntax:20 stdout:20
 cost:20 except:20 sampl:20 cleanest:20 extens:20 consum:20 hard:19 appropri:19 ever:19 elsewher:19 hidden:19
 overview:19 bottom:19 inconsist:19 probabl:19 public:19 word:19 ctx:19 sdk:19 inherit:19 drift:19 spec:19 char:19
 liter:19 plain:19 tab:19 reli:18 protect:18 transit:18 space:18 summar:18 slightli:18 gone:18 rel:18 util:18
 column:18 gitignor:18 adjust:18 construct:18 op:18 diagram:18 assign:18 defens:18 coupl:18 veri:18 caught:18 sync:18
 lock:18 slice:18 benefit:18 size:18 respect:18 meaning:18 engin:18 instanc:18 browser:18 login:18 framework:18
 everywher:18 intention:18 land:18 dedic:18 dynam:18 previous:18 html:18 optim:18 round:18 builder:18 static:18
 depth:18 wide:18 cursor:18 occurr:18 interest:18 cut:17 unexpect:17 power:17 expos:17 truth:17 trail:17 lost:17
 txt:17 effort:17 onto:17 afterward:17 carri:17 haven:17 librari:17 hi:17 easi:17 big:17 overwrit:17 network:17
 minut:17 omit:17 platform:17 unstag:17 technic:17 checkout:17 increas:17 metric:17 peopl:17 rational:17 often:17
 hint:17 hour:17 thought:17 stream:17 length:17 awai:17 least:17 element:17 said:17 resourc:17 o:17 dai:17 precis:17
 random:17 violat:17 sign:17 nativ:17 hasn:17 stack:17 anonym:17 localhost:17 enhanc:17 sidebar:17 flexibl:17 kind:17
 knowledg:17 beyond:17 databas:17 audit:17 throughout:17 rang:17 registr:17 segment:17 prop:17 changelog:17
 gracefulli:17 degrad:17 regular:17 legitim:16 older:16 amend:16 hex:16 opt:16 copilot:16 deriv:16 memori:16 reach:16
 strict:16 genuin:16 navig:16 below:16 backend:16 who:16 badg:16 testabl:16 redirect:16 layout:16 theme:16 propag:16
 succeed:16 suffici:15 incorrectli:15 temp:15 red:15 simul:15 sequenc:15 guidanc:15 crash:15 explan:15 cycl:15
 unifi:15 categori:15 broke:15 tier:15 max:15 css:15 consolid:15 systemat:15 subtl:15 fundament:15 sequenti:15 bare:15
 encod:14 submit:14 signific:14 distinguish:14 reliabl:14 fit:14 argument:14 less:14 involv:14 examin:14 net:14
 mislead:14 dedup:14 domain:14 evid:14 statement:14 driven:14 ship:14 establish:14 placehold:14 workaround:14 mid:14
 canon:14 indent:14 untouch:14 face:13 concept:13 perhap:13 p:13 haiku:13 charact:13 fragil:13 wrote:13 overlap:13
 stash:13 trivial:13 somehow:13 newer:13 cast:13 hierarchi:13 collaps:13 sort:13 w:13 perfectli:13 assumpt:13 googl:13
 arg:13 third:13 f:13 restrict:13 rais:13 verbos:13 parti:13 slow:13 restart:13 repres:13 filesystem:13 worker:13
 ephemer:13 mix:13 ctrl:13 eventu:13 otherwis:13 truncat:13 sonnet:13 exercis:13 patch:13 compos:13 far:13 cd:13
 lack:13 succe:13 repeat:13 world:13 uniqu:13 emit:13 dedupl:13 choos:13 pair:13 enter:13 act:13 mj:13 refin:13 eof:13
 evolut:13 acknowledg:13 y:13 privat:13 collis:13 bootstrap:13 analyt:13 dashboard:13 mutat:13 upgrad:13 cloud:13
 typic:13 foundat:13 sandbox:13 clone:13 nice:13 moment:13 honest:13 frame:13 host:13 callback:13 dirti:13 special:13
 async:13 proxi:13 classif:13 blocker:13 flat:13 discard:13 free:13 lot:13 join:13 mdx:13 child:13 rebuild:13 span:13
 thin:13 snapshot:13 further:13 significantli:13 serial:13 weren:13 grace:13 whenev:13 idl:12 escap:12 readabl:12
 suppress:12 lower:12 download:12 whose:12 despit:12 discov:12 dismiss:12 legaci:12 sit:12 forget:12 class:12
 checklist:12 idempot:12 ambigu:12 npm:12 filenam:12 lib:12 secondari:12 increment:12 incomplet:12 themselv:12 near:12
 narrow:12 unless:12 highest:12 trip:12 bump:12 guarante:11 ah:11 stub:11 restructur:11 payload:11 synchron:11
 regex:11 equival:11 standalon:11 grep:11 corrupt:11 middl:11 saw:11 ag:11 past:11 overal:11 capabl:11 adapt:11
 await:11 box:11 ground:11 crypto:11 robust:11 toward:11 promis:11 aggreg:11 experi:11 owner:11 guid:11 parser:11
 lean:11 deeper:11 highlight:11 emb:11 modal:11 router:11 satisfi:11 exec:11 spot:11 rewrot:11 disk:11 classifi:11
 synthesi:11 mind:10 stick:10 situat:10 along:10 leas:10 anthrop:10 physic:10 bother:10 bad:10 contribut:10 wouldn:10
 unlik:10 cwd:10 mostli:10 seen:10 behind:10 mermaid:10 preview:10 press:10 proof:10 came:10 commun:10 expens:10
 bring:10 yml:10 encount:10 unabl:10 licens:10 variou:10 halfwai:10 revis:10 mainten:10 behav:10 hold:10 factori:10
 malici:10 bin:10 vendor:10 h:10 whatev:10 larger:10 sh:10 devic:10 biggest:10 opencod:10 piec:10 scaffold:10 bar:10
 perman:10 cat:10 encrypt:10 guidelin:10 pipe:10 realiti:10 buffer:10 shall:10 breakdown:10 danger:10 discoveri:10
 win:10 monitor:10 autom:10 central:10 ae:10 black:10 brand:10 organ:10 untrust:10 tini:10 www:10 stand:10 deliveri:10
 fold:10 measur:10 beta:10 trade:10 minimum:10 backfil:10 div:10 hero:10 consol:10 naiv:10 hide:10 lazi:10 issuecom:10
 harmless:10 absent:10 form:10 broader:10 mirror:10 blank:10 simplif:10 dig:10 recogn:10 nois:10 drive:10 abort:10
 feat:10 variant:10 sent:10 ratio:10 bullet:10 web:10 frontmatt:10 proceed:9 preced:9 squash:9 leak:9 clearer:9
 manifest:9 intermedi:9 tackl:9 twice:9 dual:9 lightweight:9 plumb:9 swap:9 timelin:9 reveal:9 opportun:9 wast:9
 latenc:9 refresh:9 profil:9 deploy:9 union:9 matrix:9 flaki:9 alon:9 loader:9 lowercas:9 rewritten:9 mod:9 overhead:9
 clariti:9 rare:9 whitespac:9 recoveri:9 conveni:9 went:9 major:9 deliber:9 grid:9 cancel:8 reusabl:8 quot:8 suffix:8
 bound:8 transform:8 uncondition:8 aspect:8 caveat:8 pointer:8 fair:8 express:8 myself:8 surviv:8 deprec:8 stdin:8
 equal:8 almost:8 strong:8 incorrect:8 min:8 toggl:8 simpli:8 startup:8 principl:8 deploi:8 hand:8 half:8 weight:8
 heavi:8 blob:8 di:8 agnost:8 faster:8 goal:8 panel:8 boolean:8 member:8 icon:8 dive:8 fixtur:8 nav:8 width:8
 consider:8 reachabl:8 realist:8 malform:8 bigger:8 offset:8 happi:8 loss:8 diverg:8 primarili:8 dimens:8 namespac:8
 ti:8 outer:8 effici:8 estim:8 promin:8 period:8 becam:8 spread:8 deliver:8 underli:8 wors:8 unaffect:8 collid:8
 upload:8 expans:8 biom:8 intact:7 friction:7 debt:7 nitpick:7 diagnos:7 sentinel:7 co:7 ms:7 tradit:7 newlin:7
 inner:7 invert:7 echo:7 sensit:7 outdat:7 opaqu:7 circular:7 hope:7 soon:7 clarif:7 mkdir:7 compact:7 challeng:7
 fact:7 watch:7 irrelev:7 pop:7 associ:7 creator:7 al:7 exclus:7 deni:7 fatal:7 sibl:7 suffic:7 certain:7 bind:7
 bunch:7 accordingli:7 replic:7 subcommand:7 bottleneck:7 told:7 addition:7 ssh:7 handshak:7 delai:7 reproduc:7
 linux:7 abstract:7 letter:7 wherev:7 cap:7 straight:7 cool:7 docker:7 desc:7 brows:7 fs:7 correspond:7 priorit:7
 incom:7 month:7 ownership:7 tune:7 resili:7 l:7 cheap:7 killer:7 stuck:7 hack:7 theoret:7 asset:7 prove:7 heal:7
 implicit:7 balanc:7 protocol:7 atom:7 channel:7 vector:7 scale:7 trap:7 guardrail:7 exchang:7 brief:7 capit:7
 vulner:7 formal:7 distribut:7 easiest:7 cloudflar:7 counter:7 cheaper:7 higher:7 attack:7 expir:7 social:7 classic:7
 cooki:7 transfer:7 adopt:7 coordin:7 bundl:7 jump:7 suppos:7 everyon:7 imposs:7 math:7 bunx:7 forgot:7 ago:7 xml:7
 zod:7 dialog:7 mental:7 tarbal:7 somewher:7 slash:7 bold:7 meta:7 footer:7 video:7 deep:7 kick:7 concis:7 glob:7
 foreground:7 neither:7 pin:7 programmat:7 five:7 tradeoff:7 mask:7 forev:7 conceptu:7 renumb:7 implicitli:7 reorder:7
 liner:7 substanti:7 leftov:7 condition:7 translat:7 center:7 revers:6 hang:6 anyon:6 wider:6 obviou:6 substr:6
 mistak:6 smart:6 exce:6 simultan:6 histor:6 pragmat:6 algorithm:6 selector:6 ancestor:6 interpret:6 destruct:6
 prerequisit:6 friendli:6 accent:6 transient:6 enrich:6 tidi:6 downstream:6 margin:6 invis:6 honestli:6 justifi:6
 trim:6 shot:6 week:6 shorter:6 unavail:6 downsid:6 symptom:6 reload:6 detector:6 annot:6 blog:6 unresolv:6 unblock:6
 promot:6 constrain:6 overflow:6 tech:5 late:5 flush:5 constructor:5 arrow:5 ttl:5 jwt:5 judgment:5 mitig:5 z:5
 tighten:5 neg:5 websit:5 fly:5 offici:5 hover:5 border:5 rust:5 offer:5 insensit:5 menu:5 viewer:5 jan:5 mount:5
 credenti:5 verbatim:5 harden:5 sentenc:5 children:5 terminolog:5 regener:5 demand:5 polish:5 backup:5 subset:5
 cosmet:5 backtick:5 notifi:5 inher:5 void:5 transpar:5 primit:5 finder:5 rethink:5 stricter:5 modern:5 redesign:5
 keyword:5 flight:5 reconstruct:5 extrem:5 urgenc:5 accuraci:5 similarli:5 overload:5 troubleshoot:5 blue:5 bracket:5
 chip:5 destructur:5 rank:5 dark:5 font:5 chore:5 editor:4 usual:4 har:4 implic:4 blindli:4 recov:4 thrown:4 smaller:4
 disappear:4 revoc:4 unbound:4 shift:4 safer:4 met:4 radiu:4 obtain:4 incompat:4 phrase:4 widen:4 heavili:4 inspect:4
 javascript:4 arbitrari:4 screenshot:4 arguabl:4 white:4 palett:4 visit:4 unsupport:4 gotcha:4 categor:4 remind:4
 undo:4 alias:4 callsit:4 angl:4 blanket:4 soft:4 deseri:4 absenc:4 fewer:4 gain:4 whichev:4 uppercas:4 hatch:4
 rollout:4 neglig:4 monolith:4 golang:4 materi:4 pagin:4 led:4 tighter:4 discover:4 newli:4 verb:4 intro:4 nonexist:4
 exempt:4 useeffect:4 mute:4 candid:4 arriv:4 subtitl:4 dot:4 lighter:4 tailwind:4 prose:4 cell:4 alter:3
 reimplement:3 delta:3 circuit:3 ch:3 usabl:3 disagre:3 indefinit:3 thank:3 forgotten:3 toler:3 utf:3 qualifi:3 calc:3
 parenthes:3 compet:3 awkward:3 tension:3 refram:3 xxx:3 mvp:3 startswith:3 wall:3 credit:3 recurs:3 transport:3 faq:3
 strongest:3 negoti:3 oversight:3 ecosystem:3 buri:3 grade:3 pain:3 bite:3 beat:3 rich:3 laptop:3 privaci:3 tcp:3
 particularli:3 intercept:3 repetit:3 widget:3 differenti:3 aliv:3 referr:3 snippet:3 justif:3 unif:3 kb:3 password:3
 typo:3 grai:3 demo:3 forbidden:3 slower:3 odd:3 png:3 unhandl:3 reopen:3 nicer:3 advanc:3 stabil:3 topic:3 dn:3
 moder:3 adjac:3 six:3 defeat:3 descend:3 rm:3 neutral:3 craft:3 usernam:3 weak:3 subject:3 interpol:3 curl:3 py:3
 consult:3 tone:3 corner:3 ifram:3 logo:3 interfer:3 placement:3 cpu:3 superset:3 philosophi:3 gitlab:3 nobodi:3 pkg:3
 cohes:3 banner:3 baselin:3 unwrap:3 dash:3 deserv:3 eagerli:3 maxim:3 shallow:3 boilerpl:3 noisi:3 heredoc:3 scalar:3
 sensibl:3 conserv:3 anchor:3 closest:3 flip:3 impli:3 dangl:3 attent:3 absorb:3 coexist:3 bolt:3 jetbrain:3 idiomat:3
 compound:3 roughli:3 brace:3 charg:3 infinit:3 sleep:3 revisit:3 held:3 room:3 suspect:3 bg:3 tightli:3 temporarili:3
 frequent:3 seriou:3 bulk:3 tl:3 treatment:3 latent:3 alphabet:3 singleton:3 excess:3 teal:3 blend:3 uniform:3
 smooth:3 relax:3 spuriou:3 danc:3 slot:3 diagnosi:3 subtler:3 vertic:3 tsconfig:3 hood:3 intermitt:3 noun:3 remap:3
 uncondit:3 cta:3 catalog:3 monospac:3 typographi:3 tweak:3 playwright:3 hoist:3 sed:3 overlai:3 lockfil:3 executor:3
 yourself:3 spell:3 prepend:3 pariti:3 xs:3 fenc:3 saniti:3 checksum:3 light:3 purpl:3 jsx:3 surround:3 jsdoc:3
`;
