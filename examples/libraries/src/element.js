import { computed, createApp, h, reactive, ref } from "vue/dist/vue.esm-bundler.js";
import ElementPlus, { ElButton, ElMessage } from "element-plus";
import "element-plus/dist/index.css";
import { accounts, cities, drinks, findOwners, options, people, print, rows } from "./data.js";

const template = `
<div style="width: 640px; margin: 24px; display: grid; gap: 16px">
  <el-form :model="s" label-width="120px">
    <el-form-item label="Name" required><el-input v-model="s.name" /></el-form-item>
    <el-form-item label="Quantity"><el-input-number v-model="s.quantity" /></el-form-item>
    <el-form-item label="City"><el-select v-model="s.city"><el-option v-for="c in cities" :value="c" :label="c" /></el-select></el-form-item>
    <el-form-item label="Drinks"><el-select v-model="s.drinks" multiple><el-option v-for="d in drinks" :value="d" :label="d" /></el-select></el-form-item>
    <el-form-item label="Owner">
      <el-select v-model="s.owner" filterable remote :remote-method="search"><el-option v-for="o in owners" :key="o" :value="o" :label="o" /></el-select>
    </el-form-item>
    <el-form-item label="Account"><el-select-v2 v-model="s.account" :options="options(accounts.slice(0, 200))" /></el-form-item>
    <el-form-item label="Start date"><el-date-picker v-model="s.start" /></el-form-item>
    <el-form-item label="Stay"><el-date-picker v-model="s.stay" type="daterange" start-placeholder="Arrival" end-placeholder="Departure" /></el-form-item>
    <el-form-item><el-checkbox v-model="s.terms" label="Terms" /></el-form-item>
    <el-form-item label="Alerts"><el-switch v-model="s.alerts" /></el-form-item>
    <el-form-item label="Delivery">
      <el-radio-group v-model="s.delivery"><el-radio value="Standard">Standard</el-radio><el-radio value="Express">Express</el-radio></el-radio-group>
    </el-form-item>
    <el-form-item label="Volume"><el-slider v-model="s.volume" /></el-form-item>
    <el-form-item label="Quality"><el-rate v-model="s.stars" /></el-form-item>
  </el-form>
  <el-tabs v-model="s.tab"><el-tab-pane label="Profile" name="Profile" /><el-tab-pane label="Billing" name="Billing" /></el-tabs>
  <el-collapse><el-collapse-item title="Advanced"><el-button @click="s.cache = 'purged'">Purge cache</el-button></el-collapse-item></el-collapse>
  <el-space>
    <el-dropdown @command="s.menu = $event">
      <el-button>File</el-button>
      <template #dropdown><el-dropdown-menu><el-dropdown-item command="Rename">Rename</el-dropdown-item></el-dropdown-menu></template>
    </el-dropdown>
    <el-button @click="open.dialog = true">Invite</el-button>
    <el-button @click="open.drawer = true">Filters</el-button>
    <el-popconfirm title="Delete the task?" @confirm="s.deleted = true"><template #reference><el-button>Delete</el-button></template></el-popconfirm>
    <el-button @click="ElMessage('Note archived')">Archive</el-button>
    <el-tooltip content="Copies the link"><el-button>Share</el-button></el-tooltip>
    <el-upload :auto-upload="false" :on-change="(file) => (s.file = file.name)"><el-button>Upload CV</el-button></el-upload>
  </el-space>
  <el-dialog v-model="open.dialog" title="New member">
    <el-form-item label="Role"><el-select v-model="s.role"><el-option value="Viewer" /><el-option value="Admin" /></el-select></el-form-item>
    <template #footer><el-button @click="s.invited = true; open.dialog = false">Send</el-button></template>
  </el-dialog>
  <el-drawer v-model="open.drawer" title="Filter by"><el-checkbox v-model="s.stock" label="In stock" /></el-drawer>
  <el-tree :data="tree" show-checkbox @check="(node) => (s.ticked = node.label)" @node-click="(node) => (s.node = node.label)" />
  <el-table :data="shown" @sort-change="s.sort = $event.prop" @selection-change="s.picked = $event.map((p) => p.id)">
    <el-table-column type="selection" /><el-table-column prop="name" label="Person" /><el-table-column prop="age" label="Age" sortable />
  </el-table>
  <el-pagination v-model:current-page="s.page" :page-size="3" :total="6" layout="prev, pager, next" />
  <el-table-v2 :columns="columns" :data="rows" :width="600" :height="300" />
  <output>{{ print(s) }}</output>
</div>`;

function setup() {
  const s = reactive({ drinks: [], volume: 20, tab: "Profile", page: 1 });
  const shown = computed(() => people.slice(s.page * 3 - 3, s.page * 3));
  const owners = ref([]);
  const search = async (text) => (owners.value = await findOwners(text));
  const tree = [{ label: "Documents", children: [{ label: "Invoices" }, { label: "Letters" }] }];
  const columns = [
    { key: "name", dataKey: "name", title: "Item", width: 200 },
    {
      key: "edit",
      title: "Actions",
      width: 200,
      cellRenderer: ({ rowData }) => h(ElButton, { onClick: () => (s.edit = rowData.name) }, () => "Edit"),
    },
  ];
  return {
    s,
    open: reactive({}),
    shown,
    owners,
    search,
    tree,
    columns,
    ElMessage,
    accounts,
    cities,
    drinks,
    options,
    print,
    rows,
  };
}
createApp({ template, setup }).use(ElementPlus).mount("#app");
